import { type ReactElement, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { addNeeds } from '../../../domain/recipes/needs.ts';
import { formatQuantity, unitLabel } from '../../../domain/stock/quantity.ts';
import { recordBatch, type SubRecipeView } from '../../../protocol/routes/recipes.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { newRow } from '../../platform/rows.ts';
import { api } from '../../platform/session.ts';
import { quantityDraft, readQuantity, type StockItem } from '../../platform/stock.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { type QuantityDraft, QuantityField } from '../../ui/stock/quantity-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { LinesField } from './lines-field.tsx';
import { draftsOf, type LineDraft, needsOf, type Pantry, quantityIn, readLines } from './pantry.ts';

interface Draft {
  planned: QuantityDraft;
  made: QuantityDraft;
  /** Null while it is as the recipe says. */
  used: LineDraft[] | null;
  expires_on: string;
}

type Input = { item: StockItem; quantity: number };

function Inputs({ inputs, onEdit }: { inputs: readonly Input[]; onEdit: () => void }): ReactElement {
  return (
    <section aria-label="What goes in" className="rounded-card bg-sunken px-3 py-2">
      <div className="flex items-center justify-between">
        <h3 className="font-semibold">What goes in</h3>
        <Button size="sm" variant="ghost" className="-mr-2" onClick={onEdit}>
          Change
        </Button>
      </div>
      <ul>
        {inputs.map(({ item, quantity }) => (
          <li key={item.id} className="flex justify-between gap-3 py-1">
            <span className="wrap-anywhere">
              {item.name}
              {item.onHand < quantity && (
                <span className="block text-xs text-warn">Stock shows {formatQuantity(item, item.onHand)}</span>
              )}
            </span>
            <span className="font-medium whitespace-nowrap">{formatQuantity(item, quantity)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface BatchDialogProps {
  recipe: SubRecipeView;
  made: StockItem;
  pantry: Pantry;
  onClose: () => void;
}

export function BatchDialog({ recipe, made, pantry, onClose }: BatchDialogProps): ReactElement {
  // One key while this is open, so that trying again after a lost answer makes nothing twice.
  const [headers] = useState(() => ({ 'Idempotency-Key': uuid() }));
  const save = useChange(
    (draft: Draft) => {
      const body = readBody(recordBatch.body, (read) => {
        const amount = (name: 'planned' | 'made'): { quantity: number; unit: string } => ({
          quantity: readQuantity(read, `${name}.quantity`, made, draft[name]),
          unit: draft[name].unit,
        });
        return {
          planned: amount('planned'),
          made: draft.made.amount.trim() === '' ? undefined : amount('made'),
          used: draft.used ? readLines(read, 'used', pantry, draft.used) : undefined,
          expires_on: draft.expires_on || undefined,
        };
      });
      return api.call(recordBatch, { params: { id: recipe.id }, body, headers });
    },
    {
      onSuccess: (batch) => {
        toast.success(`${batch.made} ${unitLabel(batch.unit)} of ${batch.name} added to stock`);
        onClose();
      },
    },
  );
  const usual = { amount: String(recipe.yield.quantity), unit: recipe.yield.unit };
  const form = useForm<Draft>(
    { planned: usual, made: { ...usual, amount: '' }, used: null, expires_on: '' },
    save.error,
  );
  const draft = form.values;
  const perBatch = needsOf(pantry, draftsOf(recipe.ingredients));
  const needs = addNeeds(new Map(), perBatch, quantityIn(made, draft.planned), quantityIn(made, usual) || 1);
  const inputs = [...needs].flatMap(([id, quantity]): Input[] => {
    const item = pantry.byId.get(id);
    return item ? [{ item, quantity }] : [];
  });
  const editInputs = (): void =>
    form.set({
      used: inputs.map(({ item, quantity }) => newRow({ id: item.id, ...quantityDraft(item, quantity, item.unit) })),
    });

  return (
    <Dialog
      title={`Make ${recipe.name}`}
      onClose={onClose}
      onSubmit={() => save.mutate(draft)}
      footer={<FormButtons submitLabel="Add to stock" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <QuantityField
          label="Planned"
          ingredient={made}
          value={draft.planned}
          error={form.error('planned.quantity')}
          onChange={(planned) => form.set({ planned })}
        />
        {draft.used ? (
          <LinesField
            legend="What went in"
            use="batch"
            pantry={pantry}
            path="used"
            error={form.error}
            lines={draft.used}
            onChange={(used) => form.set({ used })}
          />
        ) : (
          <Inputs inputs={inputs} onEdit={editInputs} />
        )}
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <QuantityField
            label="Came out"
            placeholder="As planned"
            ingredient={made}
            value={draft.made}
            error={form.error('made.quantity')}
            onChange={(value) => form.set({ made: value })}
          />
          <TextField
            label="Use by (optional)"
            type="date"
            hint={made.shelfLifeDays !== null && 'Left empty, by its shelf life.'}
            {...form.text('expires_on')}
          />
        </div>
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
