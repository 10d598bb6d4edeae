import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { Fragment, type KeyboardEvent, type ReactElement, useState } from 'react';
import type { MenuItemView } from '../../../../protocol/routes/menu.ts';
import { amountText } from '../../../platform/form.ts';
import { useCan } from '../../../platform/office.ts';
import { Badge } from '../../../ui/badge.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { inputClass } from '../../../ui/field.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../../ui/table.tsx';
import { typePricesText } from '../type-prices.ts';
import type { ChainMenu, PriceRow } from '../use-chain.ts';
import { type Column, isSoldAt, ownPrice } from './columns.ts';
import { OverrideDialog } from './override-dialog.tsx';
import { isUnreadable, type PriceDraft } from './price-draft.ts';

interface GridProps {
  menu: ChainMenu;
  rows: readonly PriceRow[];
  columns: readonly Column[];
  draft: PriceDraft;
}

/** Enter and the arrows go up and down an outlet's column, as in a spreadsheet. */
function moveAlong(event: KeyboardEvent<HTMLInputElement>): void {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const here = event.currentTarget;
  const column = [
    ...(here.closest('table')?.querySelectorAll<HTMLInputElement>(`[data-outlet="${here.dataset.outlet}"]`) ?? []),
  ];
  const next = column[column.indexOf(here) + step];
  next?.focus();
  next?.select();
}

export function PriceGrid({ menu, rows, columns, draft }: GridProps): ReactElement {
  const [open, setOpen] = useState<{ column: Column; item: MenuItemView } | null>(null);
  const currency = menu.standing.master_currency_code;
  return (
    <>
      <Table label="Menu by outlet" className="sm:max-h-[calc(100dvh-9rem)]">
        <THead>
          <Tr>
            <Th>Item</Th>
            <Th numeric className="max-sm:hidden">
              Master
            </Th>
            {columns.map(({ outlet: { id, name, currency_code } }) => (
              <Th key={id} className="w-40 max-w-44 truncate sm:w-48 sm:pl-6">
                {name} <span className="font-normal">({currency_code})</span>
              </Th>
            ))}
          </Tr>
        </THead>
        <TBody>
          {rows.map((row, index) => {
            const byType = row.item?.portions.find(({ id }) => id === row.id)?.prices ?? {};
            return (
              <Fragment key={row.id}>
                {row.section !== rows[index - 1]?.section && (
                  <Tr className="bg-canvas">
                    <Th scope="colgroup" colSpan={columns.length + 2} className="text-xs text-muted">
                      {row.section}
                    </Th>
                  </Tr>
                )}
                <Tr>
                  <Th scope="row" className="font-medium! wrap-anywhere sm:min-w-40">
                    {row.name} {row.item?.on_menu === false && <Badge>Off the master</Badge>}
                    <Amount
                      major={row.price}
                      currency={currency}
                      className="block text-xs font-normal text-muted sm:hidden"
                    />
                  </Th>
                  <Td numeric className="max-sm:hidden">
                    {row.item?.priced_by === 'open' ? 'Open price' : <Amount major={row.price} currency={currency} />}
                    <span className="block text-xs text-muted">{typePricesText(byType, currency)}</span>
                  </Td>
                  {columns.map((column) => (
                    <Cell
                      key={column.outlet.id}
                      {...{ column, row, draft }}
                      onOpen={(item) => setOpen({ column, item })}
                    />
                  ))}
                </Tr>
              </Fragment>
            );
          })}
        </TBody>
      </Table>
      {open && <OverrideDialog {...open} menu={menu} onClose={() => setOpen(null)} />}
    </>
  );
}

interface CellProps {
  column: Column;
  row: PriceRow;
  draft: PriceDraft;
  onOpen: (item: MenuItemView) => void;
}

function Cell({ column, row, draft, onOpen }: CellProps): ReactElement {
  const canManage = useCan('menu.manage');
  const { outlet } = column;
  const { item } = row;
  const { tax_rate: taxRate = null, station = null } = column.overrides.get(row.subjectId) ?? {};
  const text = draft.textOf(column, row);
  const isUnset = column.unset.has(row.id) && text === '';
  const notes = [
    typePricesText(ownPrice(column, row)?.prices ?? {}, outlet.currency_code),
    taxRate !== null && `Tax ${taxRate}%`,
    station,
  ];
  return (
    <Td className="py-1! sm:pl-6">
      <div className="flex items-center gap-1">
        <div className="w-24 shrink-0">
          {!isSoldAt(column, row) && <Badge>Not sold here</Badge>}
          {isSoldAt(column, row) && item?.priced_by !== 'open' && (
            <input
              type="text"
              inputMode="decimal"
              autoComplete="off"
              data-outlet={outlet.id}
              aria-label={`${row.name} at ${outlet.name}`}
              aria-invalid={isUnreadable(text) || undefined}
              readOnly={!canManage}
              placeholder={isUnset ? 'Not set' : amountText(row.price)}
              value={text}
              onChange={({ target }) => draft.type(column, row, target.value)}
              onKeyDown={moveAlong}
              className={inputClass(
                'sm',
                clsx(
                  'text-right',
                  text !== '' && 'bg-brand-soft! font-semibold text-on-brand-soft!',
                  isUnset && 'border-warn!',
                ),
              )}
            />
          )}
        </div>
        {item && canManage && (
          <IconButton
            size="sm"
            icon={SlidersHorizontal}
            label={`More for ${row.name} at ${outlet.name}`}
            onClick={() => onOpen(item)}
          />
        )}
      </div>
      <span className="block text-xs text-muted wrap-anywhere">{notes.filter(Boolean).join(' · ')}</span>
    </Td>
  );
}
