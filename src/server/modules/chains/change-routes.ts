import { CHANGE_LIMITS, type ChangeLine } from '../../../domain/menu/planned-change.ts';
import {
  type ChangeLineView,
  cancelMenuChange,
  getMenuChange,
  listMenuChanges,
  type MenuChange,
  PREVIEW_LINES,
  previewMenuChange,
  scheduleMenuChange,
} from '../../../protocol/routes/menu-changes.ts';
import { requireMasterMenu } from '../../platform/auth/master-menu.ts';
import { instantOf } from '../../platform/clock.ts';
import { numericCursor } from '../../platform/http/paging.ts';
import { badInput, clash, limitReached, notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import type { Request } from '../../workflows/counter.ts';
import { pricesOf } from '../menu/item-view.ts';
import { outletNames } from '../outlets/outlets.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { addChanges, applyDueChanges, type ChangeRow, endChange, linesOf } from './changes.ts';
import { planChange } from './plan-change.ts';

/** All but the lines, which can be many. */
const HEADING = [
  ...(['id', 'group_id', 'outlet_id', 'name', 'state', 'currency', 'local_time', 'time_zone', 'due_at'] as const),
  ...(['line_count', 'skipped_count', 'created_by', 'created_at', 'ended_by', 'ended_at'] as const),
];

type Heading = Omit<ChangeRow, 'document'>;

function lineView(line: ChangeLine): ChangeLineView {
  const { name } = line;
  if (line.kind === 'menu') return { id: line.subjectId, name, from: null, to: null, on_menu: line.onMenu };
  return { id: line.id, name, from: pricesOf(line.from), to: pricesOf(line.to), on_menu: null };
}

async function presenter({ scope }: Request): Promise<(row: Heading) => MenuChange> {
  const names = new Map((await outletNames(scope, null)).map(({ id, name }) => [id, name]));
  return ({ id, group_id, outlet_id, name, state, local_time, time_zone, due_at, ...row }) => ({
    ...{ id, group_id, outlet_id, name, state, local_time, time_zone, due_at },
    outlet_name: names.get(outlet_id ?? '') ?? null,
    currency_code: row.currency,
    line_count: row.line_count,
    skipped_count: row.skipped_count,
    created_by: row.created_by,
    created_at: row.created_at,
    cancelled_by: row.ended_by,
    ended_at: row.ended_at,
  });
}

async function findChange({ scope, caller: { outletIds } }: Request, id: string): Promise<ChangeRow> {
  const row = await scope.select('menu_changes').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row || (row.outlet_id && outletIds && !outletIds.includes(row.outlet_id))) throw notFound('That change');
  return row;
}

export const menuChangeRoutes: Route[] = [
  bareRoute(previewMenuChange, async ({ services, caller, body, nowMs }) => {
    const planned = await services.database.report(caller.tenantId, (scope) =>
      planChange({ scope, caller, nowMs }, body),
    );
    return {
      changes: planned.map(({ outlet, currency, dueAt, localTime, timeZone, lines, replacedBy }) => ({
        outlet_id: outlet?.id ?? null,
        outlet_name: outlet?.settings.name ?? null,
        currency_code: currency,
        due_at: dueAt,
        local_time: localTime,
        time_zone: timeZone,
        line_count: lines.length,
        replaced_by: replacedBy,
        lines: lines.slice(0, PREVIEW_LINES).map(lineView),
      })),
    };
  }),

  route(scheduleMenuChange, async (call) => {
    const { scope, caller, body, nowMs } = call;
    await lockTenant(scope);
    const groupId = newId();
    const rows = (await planChange(call, body))
      .filter(({ lines }) => lines.length > 0)
      .map(
        ({ outlet, currency, dueAt, localTime, timeZone, lines }): ChangeRow => ({
          ...{ id: newId(), group_id: groupId, outlet_id: outlet?.id ?? null, name: body.name, state: 'scheduled' },
          ...{ currency, local_time: localTime, time_zone: timeZone, due_at: dueAt },
          ...{ document: JSON.stringify(lines), line_count: lines.length, skipped_count: 0 },
          ...{ created_by: caller.name, created_at: instantOf(nowMs), ended_by: null, ended_at: null },
        }),
      );
    if (rows.length === 0) throw badInput('prices', 'This would change nothing', 'nothing_to_change');
    await addChanges(scope, rows);
    if (body.at === null) await applyDueChanges(scope, nowMs);
    const [waiting, saved, present] = await Promise.all([
      scope.select('menu_changes').select('id').where('state', '=', 'scheduled').execute(),
      scope.select('menu_changes').select(HEADING).where('group_id', '=', groupId).orderBy('id').execute(),
      presenter(call),
    ]);
    if (waiting.length > CHANGE_LIMITS.waiting) throw limitReached('at', CHANGE_LIMITS.waiting, 'changes waiting');
    return { changes: saved.map(present) };
  }),

  route(listMenuChanges, async (call) => {
    const { limit, cursor, show } = call.query;
    const { outletIds } = call.caller;
    const offset = cursor ? numericCursor(cursor) : 0;
    let query = call.scope.select('menu_changes').select(HEADING);
    if (outletIds) query = query.where((where) => where('outlet_id', 'is', null).or('outlet_id', 'in', outletIds));
    query =
      show === 'waiting'
        ? query.where('state', '=', 'scheduled').orderBy('due_at')
        : query.where('state', '!=', 'scheduled').orderBy('ended_at', 'desc');
    const [rows, present] = await Promise.all([
      query
        .orderBy('id')
        .limit(limit + 1)
        .offset(offset)
        .execute(),
      presenter(call),
    ]);
    return {
      items: rows.slice(0, limit).map(present),
      nextCursor: rows.length > limit ? String(offset + limit) : null,
    };
  }),

  route(getMenuChange, async (call) => {
    const [row, present] = await Promise.all([findChange(call, call.params.id), presenter(call)]);
    return { ...present(row), lines: linesOf(row).map(lineView) };
  }),

  route(cancelMenuChange, async (call) => {
    const { scope, caller, params, nowMs } = call;
    await lockTenant(scope);
    const row = await findChange(call, params.id);
    if (row.outlet_id === null) await requireMasterMenu(scope, caller);
    const ending = { state: 'cancelled', ended_by: caller.name, ended_at: instantOf(nowMs) } as const;
    if (!(await endChange(scope, row.id, ending)))
      throw clash('id', 'change_ended', `${row.name} has already been ${row.state}`);
    return (await presenter(call))({ ...row, ...ending });
  }),
];
