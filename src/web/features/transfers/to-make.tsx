import { CookingPot } from 'lucide-react';
import type { ReactElement } from 'react';
import { amountInWords } from '../../../domain/transfers/wording.ts';
import { getWhatToMake, type WhatToMake } from '../../../protocol/routes/transfers.ts';
import { useData } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

const REFRESH_MS = 20_000;

function Line({ line }: { line: WhatToMake['lines'][number] }): ReactElement {
  const words = (amount: number): string => amountInWords(amount, line.unit);
  return (
    <Tr>
      <Td className="min-w-0! wrap-anywhere">
        <span className="font-medium">{line.name}</span>
        <span className="block text-sm text-muted">
          {line.outlets.map(({ name, requested }) => `${words(requested)} for ${name}`).join(', ')}
          {line.needed_on && ` · by ${formatDate(line.needed_on, 'short')}`}
        </span>
      </Td>
      <Td numeric className="max-sm:hidden">
        {words(line.requested)}
      </Td>
      <Td numeric className="max-sm:hidden">
        {words(line.on_hand)}
      </Td>
      <Td numeric className="font-semibold">
        {line.to_make > 0 ? words(line.to_make) : <Badge tone="ok">Enough</Badge>}
      </Td>
    </Tr>
  );
}

export function ToMake(): ReactElement {
  const query = useData(getWhatToMake, {}, { refetchInterval: REFRESH_MS });
  return (
    <Loaded query={query} skeleton={<SkeletonRows />}>
      {({ lines }) => (
        <Card flush>
          {lines.length === 0 ? (
            <EmptyState
              icon={CookingPot}
              title="No outlet is waiting for anything"
              description="Open requests to this outlet are added up here, less what is on hand."
            />
          ) : (
            <Table label="Open requests, added up">
              <THead>
                <Tr>
                  <Th>Ingredient</Th>
                  <Th numeric className="max-sm:hidden">
                    Asked
                  </Th>
                  <Th numeric className="max-sm:hidden">
                    On hand
                  </Th>
                  <Th numeric>Make or buy</Th>
                </Tr>
              </THead>
              <TBody>
                {lines.map((line) => (
                  <Line key={line.item_id} line={line} />
                ))}
              </TBody>
            </Table>
          )}
        </Card>
      )}
    </Loaded>
  );
}
