import { createOptionGroup, type OptionGroupView, updateOptionGroup } from '../../../../protocol/routes/menu-groups.ts';
import { amountText, readBody } from '../../../platform/form.ts';
import { newRow, type Row } from '../../../platform/rows.ts';
import { api } from '../../../platform/session.ts';

export type OptionRow = Row<{ id?: string; name: string; price: string }>;

export interface OptionGroupDraft {
  name: string;
  min: string;
  /** Empty for all of them. */
  max: string;
  options: OptionRow[];
}

export function newOption(): OptionRow {
  return newRow({ name: '', price: '' });
}

export function draftOf(group: OptionGroupView | null): OptionGroupDraft {
  if (!group) return { name: '', min: '0', max: '', options: [newOption()] };
  const options = group.options.map((option) =>
    newRow({ ...option, price: option.price > 0 ? amountText(option.price) : '' }),
  );
  return { name: group.name, min: String(group.min), max: String(group.max), options };
}

export function saveOptionGroup(id: string | undefined, draft: OptionGroupDraft): Promise<OptionGroupView> {
  const body = readBody(createOptionGroup.body, (read) => ({
    name: draft.name,
    min: read.whole('min', draft.min.trim() || '0'),
    max: draft.max.trim() ? read.whole('max', draft.max) : draft.options.length,
    options: draft.options.map((option, index) => ({
      id: option.id,
      name: option.name,
      price: read.amount(`options.${index}.price`, option.price.trim() || '0'),
    })),
  }));
  return id
    ? api.call(updateOptionGroup, { params: { id }, query: { master: true }, body })
    : api.call(createOptionGroup, { body });
}
