import { Plus } from 'lucide-react';
import { type ReactElement, type Ref, useState } from 'react';
import { useCan } from '../../platform/office.ts';
import type { StockItem } from '../../platform/stock.ts';
import { Button } from '../../ui/button.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import { NewIngredient } from './new-ingredient.tsx';

interface IngredientChoiceProps {
  label: string;
  hideLabel?: boolean;
  ingredients: readonly StockItem[];
  value: string | null;
  error?: string | undefined;
  ref?: Ref<HTMLInputElement>;
  onChange: (ingredient: StockItem) => void;
}

/** One that exists, or a new one. */
export function IngredientChoice({ onChange, ...picker }: IngredientChoiceProps): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const canAdd = useCan('stock.manage');
  function added(ingredient: StockItem): void {
    setAdding(false);
    onChange(ingredient);
  }
  if (isAdding) return <NewIngredient onAdded={added} onCancel={() => setAdding(false)} />;
  return (
    <div className="flex items-start gap-2">
      <IngredientPicker
        {...picker}
        placeholder={picker.hideLabel ? picker.label : undefined}
        className="min-w-0 grow"
        onChange={onChange}
      />
      {canAdd && (
        <Button
          icon={Plus}
          aria-label="New ingredient"
          className={picker.hideLabel ? '' : 'mt-6.5'}
          onClick={() => setAdding(true)}
        >
          New
        </Button>
      )}
    </div>
  );
}
