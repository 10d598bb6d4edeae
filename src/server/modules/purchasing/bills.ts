import { toMajor } from '../../../domain/money/codec.ts';
import { type BillLine, numberText } from '../../../domain/purchasing/documents.ts';
import type { SupplierBillDetail, SupplierBillView } from '../../../protocol/routes/supplier-deliveries.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Request } from '../../workflows/counter.ts';
import { todayOf } from './actor.ts';
import { type Delivery, findDeliveries, lineOf } from './deliveries.ts';
import { accountsWith } from './dues.ts';
import { lineView } from './lines.ts';
import { allSuppliers } from './suppliers.ts';

export type Bill = Rows['supplier_bills'];

export async function findBill(
  scope: Scope,
  outletId: string,
  id: string,
): Promise<{ bill: Bill; lines: BillLine[]; deliveries: Delivery[] }> {
  const bill = await scope
    .select('supplier_bills')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!bill) throw notFound('That bill');
  const lines: BillLine[] = JSON.parse(bill.lines);
  return {
    bill,
    lines,
    deliveries: await findDeliveries(scope, outletId, [...new Set(lines.map((line) => line.deliveryId))]),
  };
}

/** Reads what is unpaid of these bills, and gives the function that shows one of them. */
export async function billViewer(request: Request, bills: readonly Bill[]): Promise<(bill: Bill) => SupplierBillView> {
  const { scope, caller } = request;
  const [suppliers, today] = await Promise.all([allSuppliers(scope), todayOf(request)]);
  const billing = suppliers.filter(({ id }) => bills.some((bill) => bill.supplier_id === id));
  const accounts = await accountsWith(scope, caller.outletId, billing, today);
  return (bill) => {
    const { id, supplier_id, number, due_on, note, total_minor, tax_minor, charges_minor, discount_minor } = bill;
    const account = accounts.find(({ supplier }) => supplier.id === supplier_id);
    return {
      id,
      supplier_id,
      supplier_name: account?.supplier.name ?? '',
      number,
      date: bill.bill_date,
      due_on,
      goods: toMajor(total_minor - tax_minor - charges_minor + discount_minor),
      tax: toMajor(tax_minor),
      charges: toMajor(charges_minor),
      discount: toMajor(discount_minor),
      total: toMajor(total_minor),
      returned: toMajor(bill.returned_minor),
      unpaid: toMajor(account?.unpaidMinor.get(id) ?? 0),
      tax_claimed: bill.tax_claimed === 1,
      note,
      reversed: bill.reversed_at !== null,
    };
  };
}

export async function billDetail(request: Request, id: string): Promise<SupplierBillDetail> {
  const { bill, lines, deliveries } = await findBill(request.scope, request.caller.outletId, id);
  const view = await billViewer(request, [bill]);
  return {
    ...view(bill),
    lines: deliveries.flatMap((delivery) =>
      lines
        .filter(({ deliveryId }) => deliveryId === delivery.id)
        .map(({ line, quantity, priceMinor, amountMinor }) => ({
          ...lineView({ ...lineOf(delivery, line), quantity, priceMinor }, amountMinor),
          delivery_id: delivery.id,
          delivery_number: numberText('delivery', delivery.number),
          received_price: toMajor(lineOf(delivery, line).priceMinor),
        })),
    ),
  };
}
