import type { ReactElement } from 'react';
import { unitLabel } from '../../../domain/stock/quantity.ts';
import { listBatches } from '../../../protocol/routes/recipes.ts';
import { useSettings } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { Price } from './figures.tsx';

export function BatchesCard(): ReactElement {
  const pages = usePages(listBatches);
  const { time_zone } = useSettings();
  return (
    <Loaded query={pages}>
      {(batches) =>
        batches.length > 0 && (
          <Card flush title="Batches made">
            <Table label="Batches made">
              <THead>
                <Tr>
                  <Th>Batch</Th>
                  <Th numeric>Came out</Th>
                  <Th numeric>Cost</Th>
                </Tr>
              </THead>
              <TBody>
                {batches.map(({ id, name, created_at, staff_name, made, planned, unit, yield_percent, cost }) => (
                  <Tr key={id}>
                    <Td className="min-w-0!">
                      <div className="font-medium wrap-anywhere">{name}</div>
                      <div className="text-xs text-muted">
                        {formatInstant(created_at, time_zone)} · {staff_name}
                      </div>
                    </Td>
                    <Td numeric>
                      {made} {unitLabel(unit)}
                      <div className="text-xs text-muted">
                        {made === planned ? 'As planned' : `${yield_percent}% of ${planned} ${unitLabel(unit)}`}
                      </div>
                    </Td>
                    <Td numeric>
                      <Price major={cost} />
                    </Td>
                  </Tr>
                ))}
              </TBody>
            </Table>
            <ShowMore pages={pages}>Show earlier batches</ShowMore>
          </Card>
        )
      }
    </Loaded>
  );
}
