import type { z } from 'zod';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import { billNumberKey, billTotal, billYear, landedCosts } from '../../../domain/purchasing/bills.ts';
import { type BillLine, type DeliveryLine, keptOf, numberText } from '../../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import type { PriceRise } from '../../../protocol/purchasing-fields.ts';
import type { enterSupplierBill } from '../../../protocol/routes/supplier-deliveries.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { type Actor, dateUpToToday } from './actor.ts';
import type { Bill } from './bills.ts';
import { type Delivery, findDeliveries, lineOf, requireStanding } from './deliveries.ts';
import { addEntry } from './entries.ts';
import { charged, checkedAmount } from './lines.ts';
import { recordPrices } from './offers.ts';
import { riseOf, tellOfRises } from './price-rises.ts';
import { recost } from './recost.ts';
import { findSupplier, type Supplier } from './suppliers.ts';

type BillDraft = z.output<typeof enterSupplierBill.body>;

interface Covered {
  delivery: Delivery;
  received: DeliveryLine;
  billed: BillLine;
  taxed: boolean;
}

async function unbilledDeliveries(outlet: OutletTx, supplier: Supplier, ids: readonly string[]): Promise<Delivery[]> {
  const deliveries = await findDeliveries(outlet.scope, outlet.id, ids);
  if (deliveries.length < new Set(ids).size) throw notFound('That delivery', 'delivery_ids');
  for (const delivery of deliveries) {
    const number = numberText('delivery', delivery.number);
    requireStanding(delivery, 'delivery_ids');
    if (delivery.supplier_id !== supplier.id)
      throw badInput('delivery_ids', `${number} did not come from ${supplier.name}`);
    if (delivery.bill_id !== null) throw clash('delivery_ids', 'delivery_billed', `${number} is on another bill`);
  }
  return deliveries;
}

/** At any outlet, since a supplier numbers all its bills in one series. */
async function requireNewNumber(outlet: OutletTx, supplier: Supplier, key: string): Promise<void> {
  const earlier = await outlet.scope
    .select('supplier_bills')
    .select(['outlet_id', 'number', 'bill_date'])
    .where('supplier_id', '=', supplier.id)
    .where('number_key', '=', key)
    .where('reversed_at', 'is', null)
    .executeTakeFirst();
  if (!earlier) return;
  const where = earlier.outlet_id === outlet.id ? `, dated ${dateText(earlier.bill_date)}` : ' at another outlet';
  throw clash(
    'number',
    'bill_repeated',
    `Bill ${earlier.number} from ${supplier.name} has been entered already${where}`,
  );
}

/** Every line of which something was kept, at the bill's price where it gives one. */
function coveredLines(deliveries: readonly Delivery[], changes: NonNullable<BillDraft['lines']>): Covered[] {
  const typed = new Map<DeliveryLine, (typeof changes)[number] & { path: string }>();
  for (const [index, change] of changes.entries()) {
    const path = `lines.${index}`;
    const delivery = deliveries.find(({ id }) => id === change.delivery_id);
    if (!delivery) throw badInput(`${path}.delivery_id`, 'That delivery is not among delivery_ids');
    const line = lineOf(delivery, change.line, `${path}.line`);
    if (typed.has(line)) throw badInput(`${path}.line`, `${line.name} is on this bill twice`);
    if (keptOf(line) === 0) throw badInput(`${path}.line`, `All the ${line.name} was returned`);
    typed.set(line, { ...change, path });
  }
  return deliveries.flatMap((delivery) => {
    if (delivery.lines.every((line) => keptOf(line) === 0))
      throw badInput(
        'delivery_ids',
        `All of ${numberText('delivery', delivery.number)} was returned, so there is nothing to bill`,
      );
    return delivery.lines.flatMap((received, line) => {
      const [quantity, change] = [keptOf(received), typed.get(received)];
      if (quantity === 0) return [];
      const asReceived = { priceMinor: received.priceMinor, amountMinor: received.costMinor };
      const charge = (change && charged({ ...received, quantity }, change, change.path)) ?? asReceived;
      const billed = { deliveryId: delivery.id, line, quantity, ...charge, earlierMinor: received.costMinor };
      return [{ delivery, received, billed, taxed: change?.taxed ?? true }];
    });
  });
}

/** The caller holds the tenant as well, so that two outlets cannot enter one number at once. */
export async function enterBill(
  outlet: OutletTx,
  draft: BillDraft,
  actor: Actor,
): Promise<{ id: string; rises: PriceRise[] }> {
  const { scope, settings } = outlet;
  const { number, tax: taxMinor = 0, charges: chargesMinor = 0, discount: discountMinor = 0, note = '' } = draft;
  const supplier = await findSupplier(scope, draft.supplier_id, 'supplier_id');
  const date = dateUpToToday(outlet, actor, draft.date);
  const due_on = draft.due_on ?? addDays(date, supplier.terms_days);
  if (due_on < date) throw badInput('due_on', "Must not be before the bill's date");
  const number_key = `${billYear(date, settings.currency === 'INR')} ${billNumberKey(number)}`;
  await requireNewNumber(outlet, supplier, number_key);
  const deliveries = await unbilledDeliveries(outlet, supplier, draft.delivery_ids);
  const covered = coveredLines(deliveries, draft.lines ?? []);
  if (covered.length > PURCHASING_LIMITS.linesOnBill)
    throw badInput('delivery_ids', `A bill covers at most ${PURCHASING_LIMITS.linesOnBill} lines`);

  const extras = { taxMinor, chargesMinor, discountMinor };
  const goodsMinor = sumBy(covered, ({ billed }) => billed.amountMinor);
  if (discountMinor > goodsMinor + chargesMinor)
    throw badInput('discount', 'Must not be more than the goods and charges');
  const totalMinor = checkedAmount(billTotal(goodsMinor, extras), 'The bill', 'total');
  if (draft.total !== undefined && draft.total !== totalMinor) {
    throw badInput(
      'total',
      `The goods, tax, charges and discount come to ${formatMoney(totalMinor, settings.currency)}`,
      'total_differs',
    );
  }

  const id = newId();
  const bill: Bill = {
    outlet_id: outlet.id,
    id,
    supplier_id: supplier.id,
    number,
    number_key,
    bill_date: date,
    due_on,
    lines: JSON.stringify(covered.map(({ billed }) => billed)),
    tax_minor: taxMinor,
    charges_minor: chargesMinor,
    discount_minor: discountMinor,
    total_minor: totalMinor,
    returned_minor: 0,
    tax_claimed: Number(draft.tax_claimed ?? false),
    note,
    reversed_at: null,
  };
  const costs = landedCosts(
    covered.map(({ billed, taxed }) => ({ ...billed, taxed })),
    extras,
  );
  await recost(
    outlet,
    bill,
    deliveries,
    new Map(covered.map(({ received }, index) => [received, costs[index] ?? received])),
    actor,
  );

  const repriced = covered.filter(({ received, billed }) => billed.priceMinor !== received.priceMinor);
  const prices = repriced.map(({ delivery, received, billed }) => ({
    ...received,
    priceMinor: billed.priceMinor,
    date: delivery.business_date,
    boughtAt: delivery.arrived_at,
  }));
  const figures = {
    face_minor: totalMinor,
    amount_minor: totalMinor - sumBy(covered, ({ billed }) => billed.earlierMinor),
    tax_minor: taxMinor,
    claimed_minor: draft.tax_claimed ? taxMinor : 0,
  };
  await Promise.all([
    scope.insert('supplier_bills', [bill]).execute(),
    addEntry(
      outlet,
      {
        supplier_id: supplier.id,
        kind: 'bill',
        record_id: id,
        reference: number,
        business_date: date,
        note,
        ...figures,
      },
      actor,
    ),
    recordPrices(outlet, { supplierId: supplier.id, source: 'bill', sourceId: id }, prices),
  ]);
  const rises = repriced.flatMap(({ received, billed }) =>
    riseOf(received, { ...received, priceMinor: billed.priceMinor }),
  );
  tellOfRises(
    outlet,
    rises,
    { seller: `${supplier.name}, bill ${number}`, link: `/purchasing/bills/${id}` },
    actor.nowMs,
  );
  return { id, rises };
}
