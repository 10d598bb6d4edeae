import { DoorClosed, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { getPrepList, type PrepView } from '../../../protocol/routes/forecast.ts';
import { useData } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries, Entry } from '../../ui/entries.tsx';
import { printDocument } from '../../ui/print/print-document.tsx';
import { Part, Row, Sheet } from '../../ui/print/sheet.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { counted } from '../../ui/report/words.ts';
import { aboutAmount, dishName, Foreseen, Toolbar, useDayChoice, WithoutRecipe } from './parts.tsx';

interface Line {
  key: string;
  name: string;
  figure: string;
  detail: string;
  warning?: string | false;
}

function sectionsOf({ dishes, batches, ingredients }: PrepView): { title: string; lines: Line[] }[] {
  const toMake = batches.map(({ item_id, name, unit, needed, on_hand, short, batches: count }) => ({
    key: item_id,
    name,
    figure: short > 0 ? `${aboutAmount(short, unit)} (${count} ${count === 1 ? 'batch' : 'batches'})` : 'Enough',
    detail: `${aboutAmount(needed, unit)} needed, ${aboutAmount(on_hand, unit)} on hand`,
  }));
  const toCook = dishes.map((dish) => ({
    key: dishName(dish),
    name: dishName(dish),
    figure: String(dish.quantity),
    detail: `Up to ${dish.high} on a busy day`,
  }));
  const toDraw = ingredients.map(({ item_id, name, unit, needed, on_hand, short }) => ({
    key: item_id,
    name,
    figure: aboutAmount(needed, unit),
    detail: `${aboutAmount(on_hand, unit)} on hand`,
    warning: short > 0 && `${aboutAmount(short, unit)} short`,
  }));
  return [
    { title: 'Make first, in this order', lines: toMake },
    { title: 'Dishes', lines: toCook },
    { title: 'Ingredients', lines: toDraw },
  ].filter(({ lines }) => lines.length > 0);
}

function PrepSheet({ prep }: { prep: PrepView }): ReactElement {
  return (
    <Sheet paper="a4" label="Prep list">
      <p className="text-[1.3em] font-bold">Prep list for {formatDate(prep.date, 'day')}</p>
      <p>
        About {counted(prep.orders, 'order')}. {prep.history.note}
      </p>
      {sectionsOf(prep).map(({ title, lines }) => (
        <Part key={title}>
          <p className="break-after-avoid font-bold">{title}</p>
          {lines.map(({ key, name, figure, detail, warning }) => (
            <Row
              key={key}
              className="border-b border-dotted py-[0.2em]"
              label={
                <>
                  <span className="mr-[0.5em] inline-block size-[0.8em] border" />
                  {name} <small>({warning || detail})</small>
                </>
              }
            >
              <strong>{figure}</strong>
            </Row>
          ))}
        </Part>
      ))}
      {prep.without_recipe.length > 0 && <Part>No recipe, so no ingredients: {prep.without_recipe.join(', ')}</Part>}
    </Sheet>
  );
}

function Prep(prep: PrepView): ReactElement {
  if (prep.closed) return <EmptyState icon={DoorClosed} title="Closed that day" description="Nothing to prepare." />;
  return (
    <>
      <p className="text-muted">For about {counted(prep.orders, 'order')}, against what is on hand now.</p>
      <WithoutRecipe names={prep.without_recipe} />
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,20rem),1fr))] items-start gap-4">
        {sectionsOf(prep).map(({ title, lines }) => (
          <Card key={title} flush title={title}>
            <Entries label={title}>
              {lines.map(({ key, name, warning, ...line }) => (
                <Entry key={key} title={name} badge={warning && <Badge tone="warn">{warning}</Badge>} {...line} />
              ))}
            </Entries>
          </Card>
        ))}
      </div>
    </>
  );
}

export function PrepListView(): ReactElement {
  const [date, dayField] = useDayChoice();
  const query = useData(getPrepList, { query: { date } });
  const prep = query.data;
  return (
    <>
      <Toolbar>
        {dayField}
        {prep && prep.dishes.length > 0 && (
          <Button variant="primary" icon={Printer} onClick={() => printDocument(<PrepSheet prep={prep} />, 'a4')}>
            Print
          </Button>
        )}
      </Toolbar>
      <Foreseen query={query}>{(data) => <Prep {...data} />}</Foreseen>
    </>
  );
}
