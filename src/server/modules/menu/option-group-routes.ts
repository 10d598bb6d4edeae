import { MENU_LIMITS, type OptionGroup } from '../../../domain/menu/menu.ts';
import { groupAt } from '../../../domain/menu/overrides.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import {
  createOptionGroup,
  deleteOptionGroup,
  listOptionGroups,
  type OptionGroupChange,
  type OptionGroupView,
  updateOptionGroup,
} from '../../../protocol/routes/menu-groups.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { badInput, limitReached, notFound } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { patched } from '../../platform/patched.ts';
import { withTenant } from '../outlets/with-outlet.ts';
import { idKeeper } from './edit-item.ts';
import { loadAllItems, loadOptionGroups, loadOverrides } from './queries.ts';
import { groupSentBack } from './sent-back.ts';
import { saveItems, saveOptionGroup } from './store.ts';

function view(group: OptionGroup): OptionGroupView {
  return {
    ...group,
    options: group.options.map(({ id, name, priceMinor }) => ({ id, name, price: toMajor(priceMinor) })),
  };
}

async function findGroup(scope: Scope, id: string): Promise<OptionGroup> {
  const group = (await loadOptionGroups(scope)).find((one) => one.id === id);
  if (!group) throw notFound('That option group');
  return group;
}

async function save(
  scope: Scope,
  before: OptionGroup,
  change: OptionGroupChange,
  shown = before,
): Promise<OptionGroupView> {
  const idFor = idKeeper(before.options);
  const options = change.options?.map((option) => ({
    id: idFor(option),
    name: option.name,
    priceMinor: option.price ?? 0,
  }));
  const edited = patched(before, { name: change.name, min: change.min, max: change.max, options });
  const group = groupSentBack(edited, before, shown);
  if (group.min > Math.min(group.max, group.options.length)) {
    throw badInput('min', 'The minimum cannot be above the maximum, or above the number of options');
  }
  await saveOptionGroup(scope, group);
  return view(group);
}

export const optionGroupRoutes: Route[] = [
  route(listOptionGroups, async ({ scope, caller, query }) => {
    const [groups, overrides] = await Promise.all([
      loadOptionGroups(scope),
      query.master ? null : loadOverrides(scope, caller.outletId),
    ]);
    return sliceOf(
      groups.map((group) => view(groupAt(group, overrides?.get(group.id)))),
      query,
    );
  }),

  route(createOptionGroup, ({ scope, body }) =>
    withTenant(scope, ['menu'], async () => {
      if ((await loadOptionGroups(scope)).length >= MENU_LIMITS.optionGroups) {
        throw limitReached('name', MENU_LIMITS.optionGroups, 'option groups');
      }
      return save(scope, { id: newId(), name: body.name, min: 0, max: body.options.length, options: [] }, body);
    }),
  ),

  route(updateOptionGroup, ({ scope, caller, params, query, body }) =>
    withTenant(scope, ['menu'], async () => {
      const before = await findGroup(scope, params.id);
      const own = query.master ? undefined : (await loadOverrides(scope, caller.outletId)).get(before.id);
      return save(scope, before, body, groupAt(before, own));
    }),
  ),

  route(deleteOptionGroup, ({ scope, params: { id } }) =>
    withTenant(scope, ['menu'], async () => {
      await findGroup(scope, id);
      const users = (await loadAllItems(scope)).filter((item) => item.optionGroupIds.includes(id));
      await saveItems(
        scope,
        users.map((item) => ({ ...item, optionGroupIds: item.optionGroupIds.filter((one) => one !== id) })),
      );
      await scope.delete('option_groups').where('id', '=', id).execute();
      await scope.delete('menu_overrides').where('subject_id', '=', id).execute();
      return { id, deleted: true as const };
    }),
  ),
];
