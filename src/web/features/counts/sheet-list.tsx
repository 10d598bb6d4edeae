import { SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import type { Outbox } from './outbox.ts';
import { SheetLineRow } from './sheet-line.tsx';
import type { SheetRow } from './sheet-rows.ts';

const ROWS_AT_A_TIME = 200;

interface SheetListProps {
  countId: string;
  rows: readonly SheetRow[];
  showsPlaces: boolean;
  keep: Outbox['keep'];
}

export function SheetList({ countId, rows, showsPlaces, keep }: SheetListProps): ReactElement {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const groups = new Map<string, SheetRow[]>();
  for (const row of rows.slice(0, most)) {
    const title = [showsPlaces && row.line.place_name, row.line.category].filter(Boolean).join(' · ') || 'Ingredients';
    groups.set(title, [...(groups.get(title) ?? []), row]);
  }
  if (rows.length === 0) {
    return (
      <Card>
        <EmptyState icon={SearchX} title="Nothing to count here" />
      </Card>
    );
  }
  return (
    <>
      {[...groups].map(([title, some]) => (
        <Card key={title} flush title={title}>
          <ul className="divide-y">
            {some.map(({ key, line, kept }) => (
              <SheetLineRow key={key} countId={countId} line={line} kept={kept} keep={keep} />
            ))}
          </ul>
        </Card>
      ))}
      {rows.length > most && (
        <Button onClick={() => setMost(most + ROWS_AT_A_TIME)}>Show more of the other {rows.length - most}</Button>
      )}
    </>
  );
}
