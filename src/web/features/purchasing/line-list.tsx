import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import { lastPrice } from '../../../domain/purchasing/prices.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { withChange, without } from '../../platform/rows.ts';
import type { StockItem } from '../../platform/stock.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import type { Catalogue } from './catalogue.ts';
import { type LineDraft, newLine } from './line-draft.ts';
import { LineFields } from './line-fields.tsx';

const USUAL_SHOWN = 8;

interface LineListProps {
  kind: 'order' | 'delivery';
  lines: readonly LineDraft[];
  /** Those that are sent, by whose places a refusal names them. */
  sent?: readonly LineDraft[];
  catalogue: Catalogue;
  /** Null for the market. */
  supplierId: string | null;
  error: (path: string) => string | undefined;
  onChange: (lines: LineDraft[]) => void;
}

export function LineList({
  kind,
  lines,
  sent = lines,
  catalogue,
  supplierId,
  error,
  onChange,
}: LineListProps): ReactElement {
  const { ingredients, offers, places } = catalogue;
  const [addedKey, setAddedKey] = useState('');
  const taken = new Set(lines.map(({ ingredient }) => ingredient.id));
  const own = offers.filter((offer) => offer.supplierId === supplierId);
  const usual = own
    .toSorted((one, other) => (other.boughtAt ?? '').localeCompare(one.boughtAt ?? ''))
    .flatMap(({ ingredientId }) =>
      taken.has(ingredientId) ? [] : (ingredients.find(({ id, archived }) => id === ingredientId && !archived) ?? []),
    )
    .slice(0, USUAL_SHOWN);

  function add(ingredient: StockItem): void {
    // A supplier reads its order, so that never shows another's price.
    const line = newLine(ingredient, lastPrice(kind === 'order' ? own : offers, supplierId, ingredient.id));
    setAddedKey(line.key);
    onChange([...lines, line]);
  }

  return (
    <Card flush className="divide-y overflow-visible!">
      {lines.map((line) => (
        <LineFields
          key={line.key}
          line={line}
          lastPrice={lastPrice(offers, supplierId, line.ingredient.id)}
          places={kind === 'delivery' ? places : null}
          isNew={line.key === addedKey}
          error={(field) => error(`lines.${sent.indexOf(line)}.${field}`)}
          onChange={(change) => onChange(withChange(lines, line, change))}
          onRemove={() => onChange(without(lines, line))}
        />
      ))}
      <div className="grid grid-cols-1 gap-2 px-4 py-3 sm:px-5">
        <IngredientPicker
          label="Add an ingredient"
          // A delivery may bring two batches of one thing.
          ingredients={kind === 'order' ? ingredients.filter(({ id }) => !taken.has(id)) : ingredients}
          value={null}
          disabled={lines.length >= PURCHASING_LIMITS.lines}
          error={error('lines')}
          detail={(item) => `${formatQuantity(item, item.onHand)} in stock`}
          onChange={add}
        />
        {ingredients.length === 0 && (
          <p className="text-sm text-muted">
            There are no ingredients yet. They are added under{' '}
            <Link to="/stock" className="link">
              Stock
            </Link>
            .
          </p>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {usual.map((ingredient) => (
            <Button
              key={ingredient.id}
              size="sm"
              icon={Plus}
              aria-label={`Add ${ingredient.name}`}
              className="max-w-full"
              onClick={() => add(ingredient)}
            >
              <span className="truncate">{ingredient.name}</span>
            </Button>
          ))}
        </div>
      </div>
    </Card>
  );
}
