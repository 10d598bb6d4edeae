import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toMinor } from '../../../domain/money/codec.ts';
import { priceIn } from '../../../domain/purchasing/prices.ts';
import { unitLabel, unitSize, unitsOf } from '../../../domain/stock/quantity.ts';
import { listOffers, type OfferView, removeOffer, saveOffer } from '../../../protocol/routes/suppliers.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useChange, useList } from '../../platform/queries.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { api } from '../../platform/session.ts';
import { type StockItem, useIngredients } from '../../platform/stock.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Entries } from '../../ui/entries.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import { priceOf } from './catalogue.ts';
import { minorText } from './line-draft.ts';
import { Entry, Sum } from './parts.tsx';
import { RiseWarning } from './rise-warning.tsx';

type Listed = { ingredient: StockItem; offer: OfferView };

interface OfferDialogProps {
  supplierId: string;
  ingredients: readonly StockItem[];
  listed?: Listed;
  onClose: () => void;
}

function OfferDialog({ supplierId, ingredients, listed, onClose }: OfferDialogProps): ReactElement {
  const currency = useSettings().currency_code;
  const before = listed && priceIn(listed.ingredient, priceOf(listed.offer));
  const first = {
    item_id: listed?.ingredient.id ?? '',
    unit: before?.unit ?? '',
    price: before ? minorText(before.priceMinor) : '',
  };
  const save = useChange(
    (draft: typeof first) => {
      const body = readBody(saveOffer.body, (read) => ({ ...draft, price: read.amount('price', draft.price) }));
      return api.call(saveOffer, { params: { id: supplierId }, body });
    },
    { onSuccess: onClose },
  );
  const form = useForm(first, save.error);
  const { item_id, unit, price } = form.values;
  const ingredient = ingredients.find(({ id }) => id === item_id);
  const [unitQuantity, priceMinor] = [ingredient && unitSize(ingredient, unit), toMinor(price)];
  return (
    <Dialog
      title={listed ? listed.ingredient.name : 'Add what they sell'}
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save price" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-2 gap-3">
        {!listed && (
          <IngredientPicker
            label="Ingredient"
            className="col-span-2"
            ingredients={ingredients}
            value={item_id || null}
            error={form.error('item_id')}
            onChange={(chosen) => form.set({ item_id: chosen.id, unit: chosen.unit })}
          />
        )}
        <SelectField
          label="Sold by the"
          hint="Orders are whole ones."
          disabled={!ingredient}
          options={(ingredient ? unitsOf(ingredient) : []).map((value) => ({ value, label: unitLabel(value) }))}
          {...form.text('unit')}
        />
        <MoneyField label="Price" hint="Before tax." currency={currency} {...form.text('price')} />
        <RiseWarning
          before={before}
          now={unitQuantity && priceMinor !== null ? { unit, unitQuantity, priceMinor } : null}
        />
        <FormFailure error={save.error} className="col-span-2" />
      </div>
    </Dialog>
  );
}

export function OffersCard({ supplierId }: { supplierId: string }): ReactElement {
  const [offers, stock] = [useList(listOffers, { query: { supplier_id: supplierId } }), useIngredients()];
  const canManage = useCan('purchasing.manage');
  const [task, setTask] = useState<{ step: 'edit'; listed?: Listed } | { step: 'remove'; listed: Listed } | null>(null);
  const close = (): void => setTask(null);
  const byItem = new Map(offers.data?.map((offer) => [offer.item_id, offer]));
  const all =
    offers.data &&
    stock.data?.flatMap((ingredient) => {
      const offer = byItem.get(ingredient.id);
      return offer && !ingredient.archived ? [{ ingredient, offer }] : [];
    });
  const query = { data: all, error: offers.error ?? stock.error, refetch: () => [offers.refetch(), stock.refetch()] };
  return (
    <Card
      flush
      title="What they sell"
      actions={
        canManage && (
          <Button size="sm" icon={Plus} onClick={() => setTask({ step: 'edit' })}>
            Add a price
          </Button>
        )
      }
    >
      <Loaded query={query} skeleton={<SkeletonRows rows={3} className="p-5" />}>
        {(rows) =>
          rows.length === 0 ? (
            <p className="px-4 py-4 text-muted sm:px-5">Nothing yet. Whatever they deliver is listed here by itself.</p>
          ) : (
            <Entries label="What they sell">
              {rows.map((listed) => {
                const { ingredient, offer } = listed;
                return (
                  <Entry
                    key={ingredient.id}
                    to={`prices/${ingredient.id}`}
                    title={ingredient.name}
                    detail={
                      <>
                        <Sum major={offer.price} /> per {unitLabel(offer.unit)}
                      </>
                    }
                    action={
                      canManage && (
                        <span className="text-muted">
                          <IconButton
                            icon={Pencil}
                            label={`Edit ${ingredient.name}`}
                            onClick={() => setTask({ step: 'edit', listed })}
                          />
                          <IconButton
                            icon={Trash2}
                            label={`Remove ${ingredient.name}`}
                            onClick={() => setTask({ step: 'remove', listed })}
                          />
                        </span>
                      )
                    }
                  />
                );
              })}
            </Entries>
          )
        }
      </Loaded>
      {task?.step === 'edit' && (
        <OfferDialog supplierId={supplierId} ingredients={stock.data ?? []} listed={task.listed} onClose={close} />
      )}
      {task?.step === 'remove' && (
        <RemoveDialog
          name={task.listed.ingredient.name}
          description="It is no longer suggested from this supplier. Its price history stays."
          remove={() => api.call(removeOffer, { params: { id: supplierId, ingredientId: task.listed.ingredient.id } })}
          onClose={close}
        />
      )}
    </Card>
  );
}
