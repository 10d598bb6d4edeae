import type { z } from 'zod';
import type { ROUNDINGS } from '../../../../domain/menu/planned-change.ts';
import { scheduleMenuChange } from '../../../../protocol/routes/menu-changes.ts';
import { readBody } from '../../../platform/form.ts';

export type PlanBody = z.input<typeof scheduleMenuChange.body>;

/** Named as the API names them, where it has a name for them. */
export interface PlanDraft {
  name: string;
  target: 'master' | 'outlets';
  outlet_ids: string[];
  when: 'later' | 'now';
  at: { date: string; time: string };
  kind: 'percentage' | 'prices' | 'items';
  percentage: {
    direction: 'up' | 'down';
    percent: string;
    round_to: string;
    rounding: (typeof ROUNDINGS)[number];
    category_ids: string[];
    options: boolean;
  };
  /** As typed, by portion or option. */
  prices: Record<string, string>;
  items: Record<string, 'on' | 'off' | ''>;
}

function usualName({ kind, percentage }: PlanDraft): string {
  if (kind === 'percentage') return `Prices ${percentage.direction} ${percentage.percent.trim()}%`;
  return kind === 'prices' ? 'New prices' : 'Items on or off the menu';
}

export function bodyOf(draft: PlanDraft): PlanBody {
  const { kind, percentage } = draft;
  return readBody(scheduleMenuChange.body, (read) => {
    const prices = Object.entries(draft.prices).filter(([, text]) => text.trim());
    const items = Object.entries(draft.items).filter(([, choice]) => choice);
    if (kind === 'prices' && prices.length === 0) read.refuse('prices', 'Type at least one new price');
    if (kind === 'items' && items.length === 0) read.refuse('items', 'Put at least one item on or off');
    return {
      name: draft.name.trim() || usualName(draft),
      outlet_ids: draft.target === 'master' ? null : draft.outlet_ids,
      at: draft.when === 'now' ? null : draft.at,
      ...(kind === 'prices' && {
        prices: prices.map(([id, text]) => ({ id, price: read.amount(`prices.${id}`, text) })),
      }),
      ...(kind === 'items' && { items: items.map(([id, choice]) => ({ id, on_menu: choice === 'on' })) }),
      ...(kind === 'percentage' && {
        percentage: {
          percent: (percentage.direction === 'up' ? 1 : -1) * read.percent('percentage.percent', percentage.percent),
          round_to: Number(percentage.round_to),
          rounding: percentage.rounding,
          options: percentage.options,
          ...(percentage.category_ids.length > 0 && { category_ids: percentage.category_ids }),
        },
      }),
    };
  });
}
