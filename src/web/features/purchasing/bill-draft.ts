import type { z } from 'zod';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf, toMinor } from '../../../domain/money/codec.ts';
import { billTotal } from '../../../domain/purchasing/bills.ts';
import { ONE, scaleQuantity } from '../../../domain/stock/units.ts';
import { enterSupplierBill, type SupplierDeliveryView } from '../../../protocol/routes/supplier-deliveries.ts';
import { amountText, readBody } from '../../platform/form.ts';

export interface BillDraft extends Record<'number' | 'date' | 'due_on' | 'tax' | 'charges' | 'discount', string> {
  delivery_ids: string[];
  /** Only what was changed, by `BilledLine.key`. */
  lines: Record<string, { price?: string; taxed?: boolean }>;
  tax_claimed: boolean;
}

export interface BilledLine {
  key: string;
  delivery_id: string;
  line: number;
  received: SupplierDeliveryView['lines'][number];
  price: string;
  isRepriced: boolean;
  taxed: boolean;
  amountMinor: number;
}

export function billedLines(draft: BillDraft, deliveries: readonly SupplierDeliveryView[]): BilledLine[] {
  return deliveries
    .filter(({ id }) => draft.delivery_ids.includes(id))
    .flatMap(({ id, lines }) =>
      lines.map((received, line) => {
        const key = `${id} ${line}`;
        const { price = amountText(received.price), taxed = true } = draft.lines[key] ?? {};
        const isRepriced = toMinor(price) !== minorOf(received.price);
        const amountMinor = isRepriced
          ? scaleQuantity(toMinor(price) ?? 0, Math.round(received.kept * ONE), ONE)
          : minorOf(received.cost);
        return { key, delivery_id: id, line, received, price, isRepriced, taxed, amountMinor };
      }),
    )
    .filter(({ received }) => received.kept > 0);
}

export function totalOf({ tax, charges, discount }: BillDraft, lines: readonly BilledLine[]): number {
  const extras = {
    taxMinor: toMinor(tax) ?? 0,
    chargesMinor: toMinor(charges) ?? 0,
    discountMinor: toMinor(discount) ?? 0,
  };
  return billTotal(
    sumBy(lines, (line) => line.amountMinor),
    extras,
  );
}

export function billBody(
  supplierId: string,
  draft: BillDraft,
  lines: readonly BilledLine[],
): z.input<typeof enterSupplierBill.body> {
  return readBody(enterSupplierBill.body, (read) => {
    const extra = (name: 'tax' | 'charges' | 'discount'): number => read.amount(name, draft[name].trim() || '0');
    if (lines.length === 0) read.refuse('delivery_ids', 'Tick the deliveries that the bill covers');
    return {
      ...draft,
      supplier_id: supplierId,
      due_on: draft.due_on || undefined,
      delivery_ids: [...new Set(lines.map((line) => line.delivery_id))],
      lines: lines.map(({ delivery_id, line, taxed, isRepriced, price }, index) => ({
        delivery_id,
        line,
        taxed,
        price: isRepriced ? read.amount(`lines.${index}.price`, price) : undefined,
      })),
      tax: extra('tax'),
      charges: extra('charges'),
      discount: extra('discount'),
    };
  });
}
