import { toMajor } from '../../../domain/money/codec.ts';
import { REPORT_LIMITS } from '../../../domain/reports/catalogue.ts';
import {
  addExpense,
  type ExpenseBody,
  type ExpenseView,
  listExpenses,
  removeExpense,
  updateExpense,
} from '../../../protocol/routes/report-catalogue.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { badInput, limitReached, notFound } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { withOutlet } from '../outlets/with-outlet.ts';

type ExpenseRow = Rows['expenses'];

function expenseView({ id, name, amount_minor, currency, repeats, from_date, to_date }: ExpenseRow): ExpenseView {
  return { id, name, amount: toMajor(amount_minor), currency, repeats, from: from_date, to: to_date };
}

function fieldsOf({ name, amount, repeats, from, to }: ExpenseBody): Omit<ExpenseRow, 'id' | 'outlet_id' | 'currency'> {
  if (to !== null && repeats === 'once') throw badInput('to', 'Only a monthly expense has a last date');
  if (to !== null && to < from) throw badInput('to', 'Must not be before its first date');
  return { name, amount_minor: amount, repeats, from_date: from, to_date: to };
}

export const expenseRoutes: Route[] = [
  route(listExpenses, async ({ scope, caller, query: { limit, cursor } }) => {
    const all = scope.select('expenses').selectAll().where('outlet_id', '=', caller.outletId);
    const rows = await (cursor ? all.where('id', '<', cursor) : all)
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    return pageOf(rows, limit, ({ id }) => id, expenseView);
  }),

  route(addExpense, ({ scope, caller, body }) =>
    withOutlet(scope, caller.outletId, async ({ id: outletId, settings }) => {
      const { count } = await scope
        .select('expenses')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('outlet_id', '=', outletId)
        .executeTakeFirstOrThrow();
      const most = REPORT_LIMITS.expensesPerOutlet;
      if (count >= most) throw limitReached('name', most, 'expenses at one outlet');
      const row = { id: newId(), outlet_id: outletId, currency: settings.currency, ...fieldsOf(body) };
      await scope.insert('expenses', [row]).execute();
      return expenseView(row);
    }),
  ),

  route(updateExpense, async ({ scope, caller, params, body }) => {
    const row = await scope
      .update('expenses')
      .set(fieldsOf(body))
      .where('outlet_id', '=', caller.outletId)
      .where('id', '=', params.id)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw notFound('That expense');
    return expenseView(row);
  }),

  route(removeExpense, async ({ scope, caller, params: { id } }) => {
    const row = await scope
      .delete('expenses')
      .where('outlet_id', '=', caller.outletId)
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst();
    if (!row) throw notFound('That expense');
    return { id, deleted: true as const };
  }),
];
