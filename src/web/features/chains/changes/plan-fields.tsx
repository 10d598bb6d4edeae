import { type ReactElement, type ReactNode, useState } from 'react';
import type { Currency } from '../../../../domain/money/currency.ts';
import type { Form } from '../../../platform/form.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ChipSet } from '../../../ui/chip-set.tsx';
import { MoneyField } from '../../../ui/money-field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { SearchInput } from '../../../ui/search-input.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { type ChainMenu, matches } from '../use-chain.ts';
import type { PlanDraft } from './plan-draft.ts';

const SHOWN = 8;
const STEPS = ['0.05', '0.10', '0.25', '0.50', '1', '5', '10'].map((value) => ({ value, label: value }));
const DIRECTIONS = [
  { value: 'up', label: 'Raise' },
  { value: 'down', label: 'Lower' },
];
const ROUNDING = [
  { value: 'nearest', label: 'Nearest' },
  { value: 'up', label: 'Up' },
  { value: 'down', label: 'Down' },
];
const ON_OR_OFF = [
  { value: '', label: 'As is' },
  { value: 'on', label: 'On' },
  { value: 'off', label: 'Off' },
] as const;

export interface FieldsProps {
  form: Form<PlanDraft>;
  menu: ChainMenu;
}

export function PercentageFields({ form, menu }: FieldsProps): ReactElement {
  const { percentage } = form.values;
  const set = (change: object): void => form.set({ percentage: { ...percentage, ...change } });
  const categories = new Map(menu.items.map(({ category_id, category }) => [category_id, category]));
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <SelectField
          label="Change"
          options={DIRECTIONS}
          value={percentage.direction}
          onChange={({ target }) => set({ direction: target.value })}
        />
        <TextField
          label="By (%)"
          inputMode="decimal"
          autoComplete="off"
          value={percentage.percent}
          error={form.error('percentage.percent')}
          onChange={({ target }) => set({ percent: target.value })}
        />
        <SelectField
          label="Round to"
          options={[{ value: '0', label: '0.01' }, ...STEPS]}
          value={percentage.round_to}
          onChange={({ target }) => set({ round_to: target.value })}
        />
        <SelectField
          label="Rounding"
          options={ROUNDING}
          value={percentage.rounding}
          onChange={({ target }) => set({ rounding: target.value })}
        />
      </div>
      <ChipSet
        label="Categories (none chosen is all of them)"
        options={[...categories].map(([value, label]) => ({ value, label }))}
        chosen={percentage.category_ids}
        error={form.error('percentage.category_ids')}
        onChange={(ids) => set({ category_ids: ids })}
      />
      {menu.rows.some(({ item }) => !item) && (
        <Checkbox
          label="Change the prices of options too"
          checked={percentage.options}
          onChange={({ target }) => set({ options: target.checked })}
        />
      )}
    </>
  );
}

interface PickerProps<Row> {
  rows: readonly Row[];
  isChosen: (row: Row) => boolean;
  error: string | undefined;
  children: (row: Row) => ReactNode;
}

/** What has been given a change stays in view whatever is searched for. */
function Picker<Row extends { id: string; name: string }>({
  rows,
  isChosen,
  error,
  children,
}: PickerProps<Row>): ReactElement {
  const [typed, setTyped] = useState('');
  const found = rows.filter(({ name }) => matches(typed, name));
  const first = new Set(found.slice(0, SHOWN));
  return (
    <div className="grid grid-cols-1 gap-2">
      <SearchInput label="Search the menu" value={typed} onChange={({ target }) => setTyped(target.value)} />
      {error && <Notice tone="danger">{error}</Notice>}
      <ul aria-label="Items" className="divide-y">
        {rows
          .filter((row) => first.has(row) || isChosen(row))
          .map((row) => (
            <li key={row.id} className="flex items-center gap-3 py-1.5">
              <span className="min-w-0 grow font-medium wrap-anywhere">{row.name}</span>
              {children(row)}
            </li>
          ))}
      </ul>
      {found.length === 0 && <p className="text-sm text-muted">Nothing on the menu matches.</p>}
      {found.length > SHOWN && <p className="text-sm text-muted">Search to find the other {found.length - SHOWN}.</p>}
    </div>
  );
}

export function PriceFields({ form, menu, currency }: FieldsProps & { currency: Currency }): ReactElement {
  const { prices, target } = form.values;
  return (
    <Picker
      rows={menu.rows.filter(({ item }) => item?.priced_by !== 'open')}
      isChosen={({ id }) => Boolean(prices[id])}
      error={form.error('prices')}
    >
      {({ id, name, price }) => (
        <>
          {target === 'master' && <Amount major={price} currency={currency} className="text-muted" />}
          <MoneyField
            label={`New price of ${name}`}
            hideLabel
            currency={currency}
            value={prices[id] ?? ''}
            error={form.error(`prices.${id}`)}
            onChange={(event) => form.set({ prices: { ...prices, [id]: event.target.value } })}
            className="w-28 shrink-0"
          />
        </>
      )}
    </Picker>
  );
}

export function ItemFields({ form, menu }: FieldsProps): ReactElement {
  const { items } = form.values;
  return (
    <Picker rows={menu.items} isChosen={({ id }) => Boolean(items[id])} error={form.error('items')}>
      {({ id, name }) => (
        <Segmented
          label={name}
          size="sm"
          options={ON_OR_OFF}
          value={items[id] ?? ''}
          onChange={(choice) => form.set({ items: { ...items, [id]: choice } })}
          className="shrink-0"
        />
      )}
    </Picker>
  );
}
