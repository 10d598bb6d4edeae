import { CookingPot, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatQuantity, unitLabel } from '../../../domain/stock/quantity.ts';
import { removeSubRecipe, type SubRecipeView } from '../../../protocol/routes/recipes.ts';
import { useCan } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { BatchDialog } from './batch-dialog.tsx';
import { BatchesCard } from './batches-card.tsx';
import { namesIn, Price } from './figures.tsx';
import { NameButton } from './name-button.tsx';
import type { Pantry } from './pantry.ts';
import { SubRecipeDialog } from './sub-recipe-dialog.tsx';

type Task = { to: 'edit'; recipe: SubRecipeView | null } | { to: 'make' | 'remove'; recipe: SubRecipeView };

function RemoveDialog({ recipe: { id, name }, onClose }: { recipe: SubRecipeView; onClose: () => void }): ReactElement {
  const remove = useAction(removeSubRecipe, { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title={`Remove the recipe for ${name}?`}
      description="It stays as an ingredient, with its stock, in the dishes that use it."
      confirmLabel="Remove recipe"
      busy={remove.isPending}
      error={remove.error?.message}
      onConfirm={() => remove.mutate({ params: { id } })}
      onClose={onClose}
    />
  );
}

export function SubRecipesView({ pantry }: { pantry: Pantry }): ReactElement {
  const [task, setTask] = useState<Task | null>(null);
  const [canEdit, canMake] = [useCan('stock.manage'), useCan('stock.record')];
  const onClose = (): void => setTask(null);
  const made = pantry.byId.get(task?.recipe?.id ?? '');
  const add = canEdit && (
    <Button icon={Plus} onClick={() => setTask({ to: 'edit', recipe: null })}>
      New sub-recipe
    </Button>
  );

  function row(recipe: SubRecipeView): ReactElement {
    const item = pantry.byId.get(recipe.id);
    return (
      <li key={recipe.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
        <div className="min-w-0 grow basis-64">
          <NameButton name={recipe.name} onClick={() => setTask({ to: 'edit', recipe })} />
          <div className="text-xs text-muted">
            Makes {recipe.yield.quantity} {unitLabel(recipe.yield.unit)} for <Price major={recipe.cost} /> from{' '}
            {namesIn(recipe.ingredients)}
          </div>
          {item && item.onHand < 0 && !recipe.made_as_sold && (
            <p className="mt-1 text-sm text-warn">
              More has been used than made, so its ingredients have not fallen. Record the batches, or set it to be made
              as it is sold.
            </p>
          )}
        </div>
        {recipe.made_as_sold && <Badge>Made as it is sold</Badge>}
        {item && (!recipe.made_as_sold || item.onHand !== 0) && (
          <div className="max-sm:grow">
            <span className="font-semibold">{formatQuantity(item, item.onHand)}</span>{' '}
            <span className="text-muted">on hand</span>
          </div>
        )}
        <div className="flex gap-1">
          {canMake && !recipe.made_as_sold && (
            <Button
              variant="primary"
              aria-label={`Make a batch of ${recipe.name}`}
              onClick={() => setTask({ to: 'make', recipe })}
            >
              Make a batch
            </Button>
          )}
          {canEdit && (
            <IconButton
              label={`Remove the recipe for ${recipe.name}`}
              icon={Trash2}
              className="-mr-2 text-muted"
              onClick={() => setTask({ to: 'remove', recipe })}
            />
          )}
        </div>
      </li>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      {pantry.subRecipes.length > 0 ? (
        <Card flush title="Made ahead" actions={add}>
          <ul className="divide-y">{pantry.subRecipes.map(row)}</ul>
        </Card>
      ) : (
        <Card>
          <EmptyState
            icon={CookingPot}
            title="No sub-recipes yet"
            description="Write down a gravy, batter or dough once. Each batch then takes its ingredients, and dishes take from the batch."
            action={add}
          />
        </Card>
      )}
      <BatchesCard />
      {task?.to === 'edit' && <SubRecipeDialog recipe={task.recipe} {...{ pantry, onClose }} />}
      {task?.to === 'make' && made && <BatchDialog recipe={task.recipe} {...{ made, pantry, onClose }} />}
      {task?.to === 'remove' && <RemoveDialog recipe={task.recipe} onClose={onClose} />}
    </div>
  );
}
