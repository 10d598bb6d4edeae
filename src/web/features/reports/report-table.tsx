import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { type Cells, formatValue, isFigure } from '../../../domain/reports/table.ts';
import { Card } from '../../ui/card.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { Table, TBody, Td, TFoot, THead, Th, Tr } from '../../ui/table.tsx';
import { figureIn, type RowView, type TableProps, textIn } from './rows.ts';

const ROWS_AT_A_TIME = 100;
const SEARCHED_FROM_ROWS = 15;

interface ReportTableProps extends TableProps {
  /** Its rows read from top to bottom, as a statement's do. */
  inOrder: boolean;
  /** Where a row that has no bills leads. */
  pathOf: (row: RowView) => string | undefined;
}

export function ReportTable({ table, currency, onOpen, inOrder, pathOf }: ReportTableProps): ReactElement {
  const [order, setOrder] = useState<{ key: string; sign: 1 | -1 } | null>(null);
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { title, columns, total } = table;
  const nameOf = (row: RowView): string => textIn(table, row, 'name', currency);
  const sought = search.trim().toLowerCase();
  const found = table.rows.filter((row) => !sought || nameOf(row).toLowerCase().includes(sought));
  if (order) found.sort((a, b) => order.sign * (figureIn(a, order.key) - figureIn(b, order.key)));

  const figures = (cells: Cells): ReactNode =>
    columns.slice(1).map((column) => (
      <Td key={column.key} numeric={isFigure(column)} className={clsx(column.key === 'before' && 'text-muted')}>
        {formatValue(column.type, cells[column.key], currency)}
      </Td>
    ));

  function named(row: RowView): ReactNode {
    const path = pathOf(row);
    if (path)
      return (
        <Link to={path} className="link">
          {nameOf(row)}
        </Link>
      );
    return row.behind ? (
      <button type="button" className="link min-h-6 text-left">
        {nameOf(row)}
      </button>
    ) : (
      nameOf(row)
    );
  }

  const isSearched = !inOrder && (search !== '' || table.rows.length >= SEARCHED_FROM_ROWS);
  return (
    <Card
      flush
      title={title}
      description={table.description}
      actions={
        isSearched && (
          <SearchInput label="Find a row" value={search} onChange={({ target }) => setSearch(target.value)} />
        )
      }
    >
      <Table label={title}>
        <THead>
          <Tr>
            {columns.map(({ key, label, type }) => {
              const sign = order?.key === key ? order.sign : null;
              const Arrow = sign === 1 ? ArrowUp : ArrowDown;
              const next = sign === 1 ? null : { key, sign: sign ? (1 as const) : (-1 as const) };
              return (
                <Th
                  key={key}
                  numeric={isFigure({ type })}
                  aria-sort={sign ? (sign === 1 ? 'ascending' : 'descending') : undefined}
                >
                  {isFigure({ type }) && !inOrder ? (
                    <button
                      type="button"
                      className="inline-flex min-h-6 min-w-6 items-center justify-end gap-1 hover:text-ink"
                      onClick={() => setOrder(next)}
                    >
                      {sign && <Arrow aria-hidden className="size-3.5" />}
                      {label}
                    </button>
                  ) : (
                    label
                  )}
                </Th>
              );
            })}
          </Tr>
        </THead>
        <TBody>
          {found.slice(0, shown).map((row) => (
            // A press of the row's button comes here too.
            <Tr
              key={row.key}
              className={clsx(row.strong && 'bg-canvas font-semibold')}
              onClick={row.behind ? () => onOpen(row.behind) : undefined}
            >
              <Td className="min-w-36 wrap-anywhere">{named(row)}</Td>
              {figures(row.cells)}
            </Tr>
          ))}
        </TBody>
        {total && !sought && (
          <TFoot>
            <Tr>
              <Td>{total.name}</Td>
              {figures(total)}
            </Tr>
          </TFoot>
        )}
      </Table>
      {found.length === 0 && <p className="p-5 text-muted">No row has that name.</p>}
      <ShowMore
        pages={{
          hasNextPage: found.length > shown,
          isFetchingNextPage: false,
          isFetchNextPageError: false,
          fetchNextPage: () => setShown(2 * shown),
        }}
      >
        Show more rows
      </ShowMore>
    </Card>
  );
}
