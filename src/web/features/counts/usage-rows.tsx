import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UsageRow } from '../../../protocol/routes/stock-usage.ts';
import { useSettings } from '../../platform/office.ts';
import { Amount } from '../../ui/report/amount.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

const COLUMNS = [
  ['opening', 'Opening'],
  ['in', 'In'],
  ['out', 'Out'],
  ['expected', 'Expected use'],
  ['staff_meals', 'Staff meals'],
  ['waste', 'Waste'],
  ['closing', 'Closing'],
] as const;

function Figure({ figure, className }: { figure: UsageRow['opening']; className?: string }): ReactElement {
  const { currency_code: currency } = useSettings();
  if (figure.quantity === 0 && figure.value === 0) return <span className="text-muted">–</span>;
  return (
    <span className={clsx('block', className)}>
      {figure.text}
      <Amount major={figure.value} currency={currency} className={clsx('block text-xs', !className && 'text-muted')} />
    </span>
  );
}

function Missing({ row: { missing, counted } }: { row: UsageRow }): ReactElement {
  if (missing.quantity === 0) return <span className="text-sm text-muted">{counted ? 'None' : 'Not counted'}</span>;
  if (missing.quantity > 0) return <Figure figure={missing} className="font-semibold text-danger" />;
  const over = { ...missing, value: Math.abs(missing.value), text: `${missing.text.replace('−', '')} over` };
  return <Figure figure={over} className="font-semibold text-info" />;
}

/** A table where there is room for nine columns, and on a phone a list whose rows open. */
export function UsageRows({ rows }: { rows: readonly UsageRow[] }): ReactElement {
  const isOptional = (name: string): boolean => name === 'out' || name === 'staff_meals';
  const columns = COLUMNS.filter(([name]) => !isOptional(name) || rows.some((row) => row[name].quantity !== 0));
  return (
    <>
      <div className="max-sm:hidden">
        <Table label="Use of each ingredient">
          <THead>
            <Tr>
              <Th>Ingredient</Th>
              <Th numeric>Missing</Th>
              {columns.map(([name, label]) => (
                <Th key={name} numeric>
                  {label}
                </Th>
              ))}
            </Tr>
          </THead>
          <TBody>
            {rows.map((row) => (
              <Tr key={row.item_id}>
                <Td className="font-medium">{row.name}</Td>
                <Td numeric>
                  <Missing row={row} />
                </Td>
                {columns.map(([name]) => (
                  <Td key={name} numeric>
                    <Figure figure={row[name]} />
                  </Td>
                ))}
              </Tr>
            ))}
          </TBody>
        </Table>
      </div>
      <ul aria-label="Missing, by ingredient" className="divide-y sm:hidden">
        {rows.map((row) => (
          <li key={row.item_id}>
            <details className="group">
              <summary className="flex cursor-pointer items-center gap-2 px-4 py-2.5 -outline-offset-2">
                <ChevronRight aria-hidden className="-ml-1 size-4 shrink-0 text-muted group-open:rotate-90" />
                <span className="min-w-0 grow">
                  <span className="block font-medium wrap-break-word">{row.name}</span>
                  <span className="text-xs text-muted">
                    Used {row.actual.text}, expected {row.expected.text}
                  </span>
                </span>
                <span className="shrink-0 text-right">
                  <Missing row={row} />
                </span>
              </summary>
              <dl className="grid grid-cols-3 gap-3 bg-canvas px-4 py-3 text-sm">
                {columns.map(([name, label]) => (
                  <div key={name}>
                    <dt className="text-xs text-muted">{label}</dt>
                    <dd>
                      <Figure figure={row[name]} />
                    </dd>
                  </div>
                ))}
              </dl>
            </details>
          </li>
        ))}
      </ul>
    </>
  );
}
