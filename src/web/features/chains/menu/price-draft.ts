import { useState } from 'react';
import { toMajor, toMinor } from '../../../../domain/money/codec.ts';
import { updateOutletMenus } from '../../../../protocol/routes/outlet-menus.ts';
import { amountText } from '../../../platform/form.ts';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { toast } from '../../../ui/toast.tsx';
import type { PriceRow } from '../use-chain.ts';
import { type Column, ownPrice } from './columns.ts';

interface Typed {
  outletId: string;
  row: PriceRow;
  text: string;
}

/** The prices typed into the grid and not yet saved. They outlast a search, a filter and a change of outlets. */
export interface PriceDraft {
  count: number;
  failure: string | undefined;
  isSaving: boolean;
  textOf(column: Column, row: PriceRow): string;
  type(column: Column, row: PriceRow, text: string): void;
  save(): void;
  discard(): void;
}

export function isUnreadable(text: string): boolean {
  return text.trim() !== '' && toMinor(text) === null;
}

function savedText(column: Column, row: PriceRow): string {
  const own = ownPrice(column, row);
  return own ? amountText(own.price) : '';
}

async function send(all: readonly Typed[]): Promise<void> {
  const unreadable = all.find(({ text }) => isUnreadable(text));
  if (unreadable) throw new Error(`The price of ${unreadable.row.name} must be an amount such as 120 or 99.50`);
  const outlets = [...new Set(all.map(({ outletId }) => outletId))].map((id) => {
    const overrides = all
      .filter(({ outletId }) => outletId === id)
      .map(({ row, text }) => {
        const minor = toMinor(text);
        return { id: row.subjectId, prices: [{ id: row.id, price: minor === null ? null : toMajor(minor) }] };
      });
    return { id, overrides };
  });
  await api.call(updateOutletMenus, { body: { outlets } });
}

export function usePriceDraft(): PriceDraft {
  const [typed, setTyped] = useState<Record<string, Typed>>({});
  const keyOf = ({ outlet }: Column, row: PriceRow): string => `${outlet.id} ${row.id}`;
  const save = useChange(send, {
    onSuccess: (_, sent) => {
      // What was typed while it saved is still to save.
      setTyped((now) => Object.fromEntries(Object.entries(now).filter(([, one]) => !sent.includes(one))));
      toast.success('Prices saved');
    },
  });
  return {
    count: Object.keys(typed).length,
    failure: save.error?.message,
    isSaving: save.isPending,
    textOf: (column, row) => typed[keyOf(column, row)]?.text ?? savedText(column, row),
    type(column, row, text) {
      const key = keyOf(column, row);
      setTyped(({ [key]: _before, ...others }) =>
        text === savedText(column, row) ? others : { ...others, [key]: { outletId: column.outlet.id, row, text } },
      );
    },
    save: () => save.mutate(Object.values(typed)),
    discard() {
      setTyped({});
      save.reset();
    },
  };
}
