import { minorOf, toMajor } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { PurchaseLine } from '../../../domain/purchasing/documents.ts';
import { amountAt, type Price, risePpm } from '../../../domain/purchasing/prices.ts';
import type { PriceRise } from '../../../protocol/purchasing-fields.ts';
import { notifyOutlet } from '../notifications/notify.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

const NAMED_IN_NOTICE = 5;

export function riseOf(before: Price | undefined, line: PurchaseLine): PriceRise[] {
  const ppm = before ? risePpm(before, line) : null;
  if (!before || ppm === null) return [];
  const was = toMajor(amountAt(before, line.unitQuantity));
  const { ingredientId: item_id, name, unit } = line;
  return [{ item_id, name, unit, was, price: toMajor(line.priceMinor), percent: Math.round(ppm / 10_000) }];
}

/** One notice for a delivery or a bill, however many prices rose on it. */
export function tellOfRises(
  outlet: OutletTx,
  rises: readonly PriceRise[],
  about: { seller: string; link: string },
  nowMs: number,
): void {
  const steepest = rises.toSorted((one, other) => other.percent - one.percent);
  const [first] = steepest;
  if (!first) return;
  const money = (major: number): string => formatMoney(minorOf(major), outlet.settings.currency);
  const named = steepest
    .slice(0, NAMED_IN_NOTICE)
    .map(({ name, unit, was, price }) => `${name} from ${money(was)} to ${money(price)} per ${unit}`);
  const rest = rises.length > named.length ? `; and ${rises.length - named.length} more` : '';
  const title = rises.length === 1 ? `${first.name} is up ${first.percent}%` : `${rises.length} prices are up`;
  const message = `${about.seller}: ${named.join('; ')}${rest}.`;
  notifyOutlet(
    outlet,
    { type: 'price_rise', title, message, link: about.link, permission: 'purchasing.manage' },
    nowMs,
  );
}
