import type { ReactElement } from 'react';
import { type RecipeView, setRecipe } from '../../../protocol/routes/recipes.ts';
import { useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { type DishDraft, dishBody, dishDraftOf, portionNeedsOf } from './dish-draft.ts';
import { Editor } from './editor.tsx';
import { namesIn, Unpriced } from './figures.tsx';
import { LinesField } from './lines-field.tsx';
import { LiveCost } from './live-cost.tsx';
import { draftsOf, type Pantry } from './pantry.ts';
import { PortionField } from './portion-field.tsx';

interface DishDialogProps {
  dish: RecipeView;
  /** To copy from. */
  dishes: readonly RecipeView[];
  pantry: Pantry;
  onClose: () => void;
}

function Parts({ parts }: Pick<RecipeView, 'parts'>): ReactElement {
  const lacking = parts.filter(({ has_recipe }) => !has_recipe);
  return (
    <Notice tone={lacking.length > 0 ? 'warn' : 'info'}>
      It takes the recipes of {parts.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ')}.
      {lacking.length > 0 && ` There is none yet for ${namesIn(lacking)}.`}
    </Notice>
  );
}

export function DishDialog({ dish, dishes, pantry, onClose }: DishDialogProps): ReactElement {
  const save = useChange(
    (draft: DishDraft) => api.call(setRecipe, { params: { id: dish.id }, body: dishBody(pantry, dish, draft) }),
    { onSuccess: onClose },
  );
  const form = useForm(() => dishDraftOf(dish), save.error);
  const draft = form.values;
  const isCombo = dish.parts.length > 0;
  const costs = draft.portions.map((portion) => pantry.cost(portionNeedsOf(pantry, draft, portion)));
  const [first] = dish.portions;
  const hasPortions = dish.portions.length > 1 || first?.ingredients || first?.times;
  const plain = dish.portions.filter(
    (_, index) => draft.portions[index]?.times === '1' && !draft.portions[index].isOwn,
  );
  const serving = dish.by_weight ? 'one kilogram' : `one ${hasPortions && plain.length === 1 ? plain[0]?.name : ''}`;
  const models = draft.ingredients.length > 0 ? [] : dishes.filter(({ ingredients }) => ingredients.length > 0);
  const copy = (id: string): void =>
    form.set({ ingredients: draftsOf(models.find((model) => model.id === id)?.ingredients ?? []) });

  return (
    <Editor
      title={dish.name}
      description="Each sale takes this from stock, at every outlet. Costs are this outlet’s."
      {...{ save, onClose }}
      onSubmit={() => save.mutate(draft)}
    >
      {isCombo && <Parts parts={dish.parts} />}
      {!draft.not_needed && (
        <>
          <LinesField
            legend={isCombo ? 'Besides its parts, such as a box' : `Ingredients for ${serving}`.trim()}
            pantry={pantry}
            path="ingredients"
            error={form.error}
            lines={draft.ingredients}
            onChange={(ingredients) => form.set({ ingredients })}
          />
          {models.length > 0 && !isCombo && (
            <SelectField
              label="Or start from another dish"
              value=""
              options={[
                { value: '', label: 'Choose a dish' },
                ...models.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              onChange={({ target }) => copy(target.value)}
            />
          )}
          {!hasPortions && first && <LiveCost portion={first} ownMinor={costs[0]?.costMinor ?? 0} />}
          {hasPortions &&
            dish.portions.map((portion, index) => {
              const value = draft.portions[index];
              return (
                value && (
                  <PortionField
                    key={portion.portion_id}
                    {...{ pantry, portion, value }}
                    dish={draft}
                    path={`portions.${index}`}
                    error={form.error}
                    onChange={(next) => form.set({ portions: draft.portions.with(index, next) })}
                  />
                )
              );
            })}
          <Unpriced ids={costs.flatMap(({ unpriced }) => unpriced)} pantry={pantry} />
        </>
      )}
      {(!isCombo || dish.not_needed) && (
        <Checkbox
          label="It needs no recipe"
          hint="Such as corkage. It takes no stock."
          {...form.toggle('not_needed')}
        />
      )}
    </Editor>
  );
}
