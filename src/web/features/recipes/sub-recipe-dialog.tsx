import type { ReactElement } from 'react';
import { shownUnit, unitLabel, unitSize } from '../../../domain/stock/quantity.ts';
import { scaleQuantity } from '../../../domain/stock/units.ts';
import { type SubRecipeView, setSubRecipe } from '../../../protocol/routes/recipes.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { readQuantity } from '../../platform/stock.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { type QuantityDraft, QuantityField } from '../../ui/stock/quantity-field.tsx';
import { Editor } from './editor.tsx';
import { Minor, Unpriced } from './figures.tsx';
import { IngredientChoice } from './ingredient-choice.tsx';
import { LinesField } from './lines-field.tsx';
import { draftsOf, type LineDraft, needsOf, type Pantry, quantityIn, readLines } from './pantry.ts';

interface Draft {
  id: string;
  yield: QuantityDraft;
  ingredients: LineDraft[];
  madeAsSold: boolean;
}

function saveSubRecipe(pantry: Pantry, draft: Draft): Promise<SubRecipeView> {
  const made = pantry.byId.get(draft.id);
  const body = readBody(setSubRecipe.body, (read) => {
    if (!made) read.refuse('id', 'Choose what it makes, or add it as a new ingredient');
    return {
      yield: made && { quantity: readQuantity(read, 'yield.quantity', made, draft.yield), unit: draft.yield.unit },
      ingredients: readLines(read, 'ingredients', pantry, draft.ingredients),
      made_as_sold: draft.madeAsSold,
    };
  });
  return api.call(setSubRecipe, { params: { id: draft.id }, body });
}

interface SubRecipeDialogProps {
  /** Null starts one. */
  recipe: SubRecipeView | null;
  pantry: Pantry;
  onClose: () => void;
}

export function SubRecipeDialog({ recipe, pantry, onClose }: SubRecipeDialogProps): ReactElement {
  const save = useChange((draft: Draft) => saveSubRecipe(pantry, draft), { onSuccess: onClose });
  const form = useForm<Draft>(
    () => ({
      id: recipe?.id ?? '',
      yield: { amount: `${recipe?.yield.quantity ?? ''}`, unit: recipe?.yield.unit ?? '' },
      ingredients: draftsOf(recipe?.ingredients ?? []),
      madeAsSold: recipe?.made_as_sold ?? false,
    }),
    save.error,
  );
  const draft = form.values;
  const made = pantry.byId.get(draft.id);
  const quantity = quantityIn(made, draft.yield);
  const { costMinor, unpriced } = pantry.cost(needsOf(pantry, draft.ingredients));
  return (
    <Editor
      title={recipe?.name ?? 'New sub-recipe'}
      description="Something made ahead, such as a gravy or a batter, which dishes then use as an ingredient."
      {...{ save, onClose }}
      onSubmit={() => save.mutate(draft)}
    >
      {!recipe && (
        <IngredientChoice
          label="What it makes"
          ingredients={pantry.all.filter(({ id }) => !pantry.subRecipes.some((other) => other.id === id))}
          value={draft.id || null}
          error={form.error('id')}
          onChange={({ id, unit }) => form.set({ id, yield: { ...draft.yield, unit } })}
        />
      )}
      <QuantityField
        label="One batch makes"
        className="w-52"
        ingredient={made}
        value={draft.yield}
        error={form.error('yield.quantity') ?? form.error('yield.unit')}
        onChange={(value) => form.set({ yield: value })}
      />
      <LinesField
        legend="What goes into one batch"
        use="batch"
        pantry={pantry}
        path="ingredients"
        error={form.error}
        lines={draft.ingredients}
        onChange={(ingredients) => form.set({ ingredients })}
      />
      <p className="rounded-card bg-sunken px-3 py-2 font-medium">
        A batch costs <Minor minor={costMinor} />
        {made && quantity > 0 && (
          <>
            , or <Minor minor={scaleQuantity(costMinor, unitSize(made, shownUnit(made)) ?? 0, quantity)} /> per{' '}
            {unitLabel(shownUnit(made))}
          </>
        )}
      </p>
      <Unpriced ids={unpriced} pantry={pantry} />
      <Checkbox
        label="Made as it is sold"
        hint="Choose this if nobody will record batches. Each sale then takes these ingredients directly."
        checked={draft.madeAsSold}
        onChange={({ target }) => form.set({ madeAsSold: target.checked })}
      />
    </Editor>
  );
}
