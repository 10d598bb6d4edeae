import { type BookingRules, DEFAULT_BOOKING_RULES } from '../../../domain/reservation/booking-rules.ts';
import { replacing, type Scope } from '../../platform/database/scope.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

export async function rulesOf(scope: Scope, outletId: string): Promise<BookingRules> {
  const query = scope.select('booking_rules').select('document').where('outlet_id', '=', outletId);
  const row = await query.executeTakeFirst();
  return { ...DEFAULT_BOOKING_RULES, ...(row && JSON.parse(row.document)) };
}

export async function saveRules({ scope, id }: OutletTx, rules: BookingRules): Promise<void> {
  await scope
    .insert('booking_rules', [{ outlet_id: id, document: JSON.stringify(rules) }])
    .onConflict((existing) => existing.columns(['tenant_id', 'outlet_id']).doUpdateSet(replacing('document')))
    .execute();
}
