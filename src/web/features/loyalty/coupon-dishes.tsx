import { type ReactElement, useState } from 'react';
import { listMenuItems } from '../../../protocol/routes/menu.ts';
import { listCategories } from '../../../protocol/routes/menu-groups.ts';
import type { Form } from '../../platform/form.ts';
import { useList } from '../../platform/queries.ts';
import { ChipSet } from '../../ui/chip-set.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { choiceOf } from './choices.ts';
import type { CouponDraft } from './coupon-draft.ts';

const MATCHES_SHOWN = 12;

export function CouponDishes({ form }: { form: Form<CouponDraft> }): ReactElement {
  const { category_ids, menu_item_ids } = form.values;
  const [categories, items] = [useList(listCategories), useList(listMenuItems, { query: { master: true } })];
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const all = items.data ?? [];
  const found = wanted ? all.filter(({ name }) => name.toLowerCase().includes(wanted)).slice(0, MATCHES_SHOWN) : [];
  return (
    <>
      <ChipSet
        label="Only on these categories"
        options={(categories.data ?? []).map(choiceOf)}
        chosen={category_ids}
        error={form.error('category_ids') ?? categories.error?.message}
        onChange={(ids) => form.set({ category_ids: ids })}
      />
      <div className="grid grid-cols-1 gap-1.5">
        <ChipSet
          label="Or on these items"
          options={all.filter((item) => menu_item_ids.includes(item.id) || found.includes(item)).map(choiceOf)}
          chosen={menu_item_ids}
          error={form.error('menu_item_ids') ?? items.error?.message}
          onChange={(ids) => form.set({ menu_item_ids: ids })}
        />
        <SearchInput
          label="Find an item"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <p className="text-sm text-muted">
          {wanted && found.length === 0 ? 'No item matches.' : 'With none chosen, it covers every dish.'}
        </p>
      </div>
    </>
  );
}
