import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

const HIDDEN_BELOW = { sm: 'max-sm:hidden', md: 'max-md:hidden' };

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** The narrowest screen that has room for it. */
  from?: keyof typeof HIDDEN_BELOW;
  numeric?: true;
  hideHeading?: true;
}

interface PagedTableProps<Row> {
  label: string;
  title?: string;
  /** From `usePages`, or from `useList` where the list is short. */
  pages: UseInfiniteQueryResult<Row[]> | UseQueryResult<Row[]>;
  columns: readonly Column<Row>[];
  empty: ReactNode;
}

export function PagedTable<Row extends { id: string }>({
  label,
  title,
  pages,
  columns,
  empty,
}: PagedTableProps<Row>): ReactElement {
  const table = (rows: Row[]): ReactElement => (
    <Table label={label}>
      <THead>
        <Tr>
          {columns.map(({ heading, from, numeric, hideHeading }) => (
            <Th key={heading} numeric={numeric} className={from && HIDDEN_BELOW[from]}>
              {hideHeading ? <span className="sr-only">{heading}</span> : heading}
            </Th>
          ))}
        </Tr>
      </THead>
      <TBody>
        {rows.map((row) => (
          <Tr key={row.id}>
            {columns.map(({ heading, cell, from, numeric }) => (
              <Td key={heading} numeric={numeric} className={from && HIDDEN_BELOW[from]}>
                {cell(row)}
              </Td>
            ))}
          </Tr>
        ))}
      </TBody>
    </Table>
  );
  return (
    <Card flush title={title}>
      <Loaded query={pages} skeleton={<SkeletonRows className="p-5" />}>
        {(rows) => (rows.length === 0 ? empty : table(rows))}
      </Loaded>
      {'hasNextPage' in pages && <ShowMore pages={pages}>Show more</ShowMore>}
    </Card>
  );
}

/** A cell's main text, with a quieter line under it. */
export function TwoLines({ children, under }: { children: ReactNode; under: ReactNode }): ReactElement {
  return (
    <div className="wrap-anywhere sm:min-w-32">
      {children}
      <div className="text-xs text-muted">{under}</div>
    </div>
  );
}
