import type { ReactElement } from 'react';
import type { Currency } from '../../../domain/money/currency.ts';
import { OUTCOME_LABELS } from '../../../domain/transfers/transfer.ts';
import { amountInWords } from '../../../domain/transfers/wording.ts';
import type { TransferView } from '../../../protocol/routes/transfers.ts';
import { Card } from '../../ui/card.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

type Line = TransferView['lines'][number];

const STAGES = { requested: 'Asked', sent: 'Sent', received: 'Came' } as const;

export function Difference({ line, currency }: { line: Line; currency: Currency }): ReactElement | null {
  const { difference, difference_value, unit, reason, outcome, cost } = line;
  if (difference === 0) return null;
  return (
    <span className="block text-sm text-warn wrap-anywhere">
      {amountInWords(Math.abs(difference), unit)} {difference < 0 ? 'short' : 'over'}
      {cost !== null && (
        <>
          , <Amount major={Math.abs(difference_value)} currency={currency} />
        </>
      )}
      : {reason}
      {outcome && <span className="block text-muted">Settled: {OUTCOME_LABELS[outcome].toLowerCase()}</span>}
    </span>
  );
}

function Value({ transfer }: { transfer: TransferView }): ReactElement {
  const { cost, currency, arrival_currency, arrival_value } = transfer;
  return (
    <>
      Sent at a cost of <Amount major={cost ?? 0} currency={currency} />
      {arrival_currency && arrival_currency !== currency && (
        <>
          , valued on arrival at <Amount major={arrival_value ?? 0} currency={arrival_currency} />
        </>
      )}
    </>
  );
}

export function LinesCard({ transfer }: { transfer: TransferView }): ReactElement {
  const { lines, currency } = transfer;
  const isSent = transfer.cost !== null;
  const stages = (['requested', 'sent', 'received'] as const).filter((stage) =>
    lines.some((line) => line[stage] !== null),
  );
  // A phone has room for the last two.
  const hiding = (at: number): string | undefined => (at < stages.length - 2 ? 'max-sm:hidden' : undefined);
  return (
    <Card flush title="Ingredients" description={isSent && <Value transfer={transfer} />}>
      <Table label="Ingredients">
        <THead>
          <Tr>
            <Th>Ingredient</Th>
            {stages.map((stage, at) => (
              <Th key={stage} numeric className={hiding(at)}>
                {STAGES[stage]}
              </Th>
            ))}
            {isSent && (
              <Th numeric className="max-sm:hidden">
                Cost
              </Th>
            )}
          </Tr>
        </THead>
        <TBody>
          {lines.map((line) => (
            <Tr key={line.item_id}>
              <Td className="min-w-0! wrap-anywhere">
                <span className="font-medium">{line.name}</span>
                {line.batches[0] && (
                  <span className="block text-sm text-muted">
                    Use by {line.batches.map(({ expires_on }) => formatDate(expires_on, 'short')).join(', ')}
                  </span>
                )}
                <Difference line={line} currency={currency} />
              </Td>
              {stages.map((stage, at) => (
                <Td key={stage} numeric className={hiding(at)}>
                  {amountInWords(line[stage] ?? 0, line.unit)}
                </Td>
              ))}
              {isSent && (
                <Td numeric className="max-sm:hidden">
                  {line.cost === null ? (
                    Boolean(line.sent) && 'No cost yet'
                  ) : (
                    <Amount major={line.cost} currency={currency} />
                  )}
                </Td>
              )}
            </Tr>
          ))}
        </TBody>
      </Table>
    </Card>
  );
}
