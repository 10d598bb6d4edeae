import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { RECIPE_LIMITS } from '../../../domain/recipes/recipe.ts';
import { dimensionOf, SMALL_UNITS } from '../../../domain/stock/units.ts';
import { newRow, withChange, without } from '../../platform/rows.ts';
import type { StockItem } from '../../platform/stock.ts';
import { IconButton } from '../../ui/button.tsx';
import { QuantityField } from '../../ui/stock/quantity-field.tsx';
import { Minor } from './figures.tsx';
import { IngredientChoice } from './ingredient-choice.tsx';
import { type LineDraft, needsOf, type Pantry } from './pantry.ts';

interface LinesFieldProps {
  legend: string;
  pantry: Pantry;
  lines: readonly LineDraft[];
  onChange: (lines: LineDraft[]) => void;
  /** The list's name in the API, and the form's messages. */
  path: string;
  error: (path: string) => string | undefined;
  /** `batch` starts in the ingredient's own unit, and `removal` has no cost and may have no quantity. */
  use?: 'dish' | 'batch' | 'removal';
}

/** A name, Enter, a quantity, Enter, and the cursor is back for the next name. */
export function LinesField({
  legend,
  pantry,
  lines,
  onChange,
  path,
  error,
  use = 'dish',
}: LinesFieldProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [newest, setNewest] = useState('');

  function add({ id, unit, shownIn }: StockItem): void {
    const usual = use === 'batch' ? unit : (shownIn ?? SMALL_UNITS[dimensionOf(unit)]);
    const row = newRow({ id, amount: '', unit: usual });
    setNewest(row.key);
    onChange([...lines, row]);
  }

  function toNextName(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    picker.current?.focus();
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-2 font-semibold">{legend}</legend>
      {lines.map((line, index) => {
        const ingredient = pantry.byId.get(line.id);
        const name = ingredient?.name ?? '';
        const { costMinor, unpriced } = pantry.cost(needsOf(pantry, [line]));
        const fault = ['quantity', 'unit', 'item_id'].map((part) => error(`${path}.${index}.${part}`)).find(Boolean);
        return (
          <div key={line.key} className="flex items-start gap-2">
            <div className="flex min-h-control min-w-0 grow justify-center gap-x-3 max-sm:flex-col sm:items-center sm:justify-between">
              <span className="leading-tight wrap-anywhere">{name}</span>
              {use !== 'removal' && (
                <span className="shrink-0 text-muted max-sm:text-xs">
                  {costMinor === 0 && unpriced.length > 0 ? 'No cost yet' : <Minor minor={costMinor} />}
                </span>
              )}
            </div>
            <QuantityField
              label={`Quantity of ${name}`}
              hideLabel
              className="w-40 shrink-0 sm:w-48"
              placeholder={use === 'removal' ? 'All' : undefined}
              autoFocus={line.key === newest}
              ingredient={ingredient}
              value={line}
              error={fault}
              onChange={(value) => onChange(withChange(lines, line, value))}
              onKeyDown={toNextName}
            />
            <IconButton
              label={`Remove ${name}`}
              icon={X}
              className="-mx-2 text-muted"
              onClick={() => {
                onChange(without(lines, line));
                picker.current?.focus();
              }}
            />
          </div>
        );
      })}
      {lines.length < RECIPE_LIMITS.lines && (
        <IngredientChoice
          ref={picker}
          label={use === 'removal' ? 'Take an ingredient away' : 'Add an ingredient'}
          hideLabel
          ingredients={pantry.all.filter(({ id }) => !lines.some((line) => line.id === id))}
          value={null}
          error={error(path)}
          onChange={add}
        />
      )}
    </fieldset>
  );
}
