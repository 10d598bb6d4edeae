import type { ReactElement, ReactNode } from 'react';
import type { Currency } from '../../../domain/money/currency.ts';
import { Amount } from '../../ui/report/amount.tsx';
import { Table, TBody, Td, TFoot, THead, Th, Tr } from '../../ui/table.tsx';

export interface FiguresRow {
  key: string;
  label: ReactNode;
  /** In major units. */
  amounts: (number | null)[];
}

interface FiguresTableProps {
  label: string;
  headings: string[];
  currency: Currency;
  rows: FiguresRow[];
  total?: FiguresRow | undefined;
}

/** Words in the first column, and money in the rest. */
export function FiguresTable({ label, headings, currency, rows, total }: FiguresTableProps): ReactElement {
  const draw = ({ key, label: words, amounts }: FiguresRow): ReactElement => (
    <Tr key={key}>
      <Td className="max-sm:min-w-0!">{words}</Td>
      {headings.slice(1).map((heading, index) => (
        <Td key={heading} numeric>
          {typeof amounts[index] === 'number' && <Amount major={amounts[index]} currency={currency} />}
        </Td>
      ))}
    </Tr>
  );
  return (
    <Table label={label} className="max-h-120 max-sm:**:text-xs max-sm:[&_:is(td,th)]:px-2!">
      <THead>
        <Tr>
          {headings.map((heading, index) => (
            <Th key={heading} numeric={index > 0}>
              {heading}
            </Th>
          ))}
        </Tr>
      </THead>
      <TBody>{rows.map(draw)}</TBody>
      {total && <TFoot>{draw(total)}</TFoot>}
    </Table>
  );
}
