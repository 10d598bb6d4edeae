import type { ReactElement } from 'react';
import type { PortionRecipeView } from '../../../protocol/routes/recipes.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { type DishDraft, type PortionDraft, portionNeedsOf } from './dish-draft.ts';
import { LinesField } from './lines-field.tsx';
import { LiveCost } from './live-cost.tsx';
import type { Pantry } from './pantry.ts';

interface PortionFieldProps {
  pantry: Pantry;
  portion: PortionRecipeView;
  dish: DishDraft;
  value: PortionDraft;
  path: string;
  error: (path: string) => string | undefined;
  onChange: (value: PortionDraft) => void;
}

export function PortionField({ pantry, portion, dish, value, path, error, onChange }: PortionFieldProps): ReactElement {
  const name = portion.name || 'One';
  const chooseOwn = (isOwn: boolean): void =>
    onChange({ ...value, isOwn, lines: value.lines.length > 0 ? value.lines : dish.ingredients });
  return (
    <section aria-label={name} className="grid grid-cols-1 gap-2 border-t pt-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h3 className="min-w-0 grow font-semibold wrap-anywhere">{name}</h3>
        <Checkbox label="Its own recipe" checked={value.isOwn} onChange={({ target }) => chooseOwn(target.checked)} />
        {!value.isOwn && (
          <div className="flex items-center gap-2">
            <TextField
              label={`${name} is this many times the recipe`}
              hideLabel
              inputMode="decimal"
              autoComplete="off"
              className="w-20"
              value={value.times}
              error={error(`${path}.times`)}
              onChange={({ target }) => onChange({ ...value, times: target.value.replace(',', '.') })}
            />
            <span aria-hidden>× the recipe</span>
          </div>
        )}
      </div>
      {value.isOwn && (
        <LinesField
          {...{ pantry, error }}
          legend={`Ingredients of ${name}`}
          path={`${path}.ingredients`}
          lines={value.lines}
          onChange={(lines) => onChange({ ...value, lines })}
        />
      )}
      <LiveCost portion={portion} ownMinor={pantry.cost(portionNeedsOf(pantry, dish, value)).costMinor} />
    </section>
  );
}
