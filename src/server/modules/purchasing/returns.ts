import { sql } from 'kysely';
import type { z } from 'zod';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { costOfPart, stockCost } from '../../../domain/purchasing/bills.ts';
import { keptOf, numberText, type ReturnLine } from '../../../domain/purchasing/documents.ts';
import { toMillionths } from '../../../domain/stock/quantity.ts';
import { ONE, scaleQuantity } from '../../../domain/stock/units.ts';
import type { returnGoods } from '../../../protocol/routes/supplier-deliveries.ts';
import { instantOf } from '../../platform/clock.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { postMovements } from '../stock/ledger.ts';
import { type Actor, dateUpToToday, nextNumber } from './actor.ts';
import { type Delivery, findDelivery, lineOf, requireStanding, saveDelivery, shelvesAt } from './deliveries.ts';
import { addEntry, reverseEntry } from './entries.ts';
import { inUnits } from './lines.ts';

type ReturnDraft = z.output<typeof returnGoods.body>;

function readParts(delivery: Delivery, inputs: ReturnDraft['lines']): ReturnLine[] {
  return inputs.map((input, index) => {
    const path = `lines.${index}`;
    const line = lineOf(delivery, input.line, `${path}.line`);
    if (inputs.findIndex((other) => other.line === input.line) < index)
      throw badInput(`${path}.line`, `${line.name} is on this return twice`);
    const kept = inUnits(line, keptOf(line));
    if (input.quantity > kept)
      throw clash(
        `${path}.quantity`,
        'more_than_kept',
        `Only ${kept} ${line.unit} of ${line.name} can still be returned`,
      );
    const quantity =
      input.quantity === kept ? keptOf(line) : scaleQuantity(line.unitQuantity, toMillionths(input.quantity) ?? 0, ONE);
    if (quantity === 0) throw badInput(`${path}.quantity`, `That is too little ${line.name} to record`);
    return { line: input.line, quantity, ...costOfPart(line, quantity) };
  });
}

/** Moves the parts out of what the delivery and its bill hold, or with -1 back in. Says whether the bill's tax is claimed. */
async function applyParts(
  outlet: OutletTx,
  delivery: Delivery,
  parts: readonly ReturnLine[],
  sign: 1 | -1,
): Promise<boolean> {
  const lines = delivery.lines.map((line, index) => {
    const { quantity = 0, costMinor = 0, taxMinor = 0 } = parts.find((part) => part.line === index) ?? {};
    return {
      ...line,
      returnedQuantity: line.returnedQuantity + sign * quantity,
      costMinor: line.costMinor - sign * costMinor,
      taxMinor: line.taxMinor - sign * taxMinor,
    };
  });
  await saveDelivery(outlet, { ...delivery, lines });
  if (delivery.bill_id === null) return false;
  const bill = await outlet.scope
    .update('supplier_bills')
    .set({ returned_minor: sql`returned_minor + ${sign * sumBy(parts, (part) => part.costMinor)}` })
    .where('outlet_id', '=', outlet.id)
    .where('id', '=', delivery.bill_id)
    .returning('tax_claimed')
    .executeTakeFirstOrThrow();
  return bill.tax_claimed === 1;
}

/** The supplier credits what the goods cost, with their share of a bill's tax. The stock leaves at that cost too. */
export async function sendBack(
  outlet: OutletTx,
  deliveryId: string,
  { reason, lines: inputs }: ReturnDraft,
  actor: Actor,
): Promise<void> {
  const [delivery, number, shelfOf] = await Promise.all([
    findDelivery(outlet.scope, outlet.id, deliveryId),
    nextNumber(outlet, 'supplier_returns'),
    shelvesAt(outlet),
  ]);
  requireStanding(delivery);
  const parts = readParts(delivery, inputs);
  const isClaimed = await applyParts(outlet, delivery, parts, 1);
  const [id, reference, date] = [newId(), numberText('return', number), dateUpToToday(outlet, actor)];
  const common = {
    kind: 'return',
    at: instantOf(actor.nowMs),
    businessDate: date,
    staffId: actor.staffId,
    source: { kind: 'return', id: deliveryId },
    reason: `${reference}: ${reason}`,
  } as const;
  const movements = parts.map((part) => ({
    ...common,
    ...shelfOf(lineOf(delivery, part.line)),
    quantity: -part.quantity,
    costMinor: stockCost(part, isClaimed),
  }));
  await postMovements(outlet, movements, actor.nowMs);

  const tax_minor = 0 - sumBy(parts, (part) => part.taxMinor);
  const figures = {
    amount_minor: 0 - sumBy(parts, (part) => part.costMinor),
    tax_minor,
    claimed_minor: isClaimed ? tax_minor : 0,
  };
  const row = {
    outlet_id: outlet.id,
    id,
    number,
    delivery_id: deliveryId,
    bill_id: delivery.bill_id,
    reason,
    business_date: date,
    created_at: common.at,
    reversed_at: null,
  };
  await Promise.all([
    outlet.scope.insert('supplier_returns', [{ ...row, lines: JSON.stringify(parts) }]).execute(),
    addEntry(
      outlet,
      {
        supplier_id: delivery.supplier_id,
        kind: 'return',
        record_id: id,
        reference,
        business_date: date,
        note: reason,
        ...figures,
      },
      actor,
    ),
  ]);
}

/** Answers with the id of its delivery. */
export async function takeBackReturn(outlet: OutletTx, id: string, reason: string, actor: Actor): Promise<string> {
  const { scope } = outlet;
  const row = await scope
    .select('supplier_returns')
    .selectAll()
    .where('outlet_id', '=', outlet.id)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('That return');
  const reference = numberText('return', row.number);
  if (row.reversed_at !== null) throw clash('id', 'already_reversed', `${reference} has been taken back already`);
  const [delivery, shelfOf] = await Promise.all([findDelivery(scope, outlet.id, row.delivery_id), shelvesAt(outlet)]);
  if (delivery.bill_id !== row.bill_id)
    throw clash(
      'id',
      'delivery_billed',
      `A bill was entered without what ${reference} returned. Take the bill back first`,
    );

  const lines: ReturnLine[] = JSON.parse(row.lines);
  const common = {
    kind: 'return',
    at: row.created_at,
    businessDate: row.business_date,
    staffId: actor.staffId,
    source: { kind: 'return', id: delivery.id },
    reason: `${reference} reversed: ${reason}`,
  } as const;
  const isClaimed = await applyParts(outlet, delivery, lines, -1);
  const movements = lines.map((part) => ({
    ...common,
    ...shelfOf(lineOf(delivery, part.line)),
    quantity: part.quantity,
    costMinor: stockCost(part, isClaimed),
  }));
  await postMovements(outlet, movements, actor.nowMs);
  await Promise.all([
    reverseEntry(outlet, id, reason, actor),
    scope
      .update('supplier_returns')
      .set({ reversed_at: instantOf(actor.nowMs) })
      .where('outlet_id', '=', outlet.id)
      .where('id', '=', id)
      .execute(),
  ]);
  return delivery.id;
}
