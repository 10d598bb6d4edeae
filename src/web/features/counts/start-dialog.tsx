import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { v7 as uuid } from 'uuid';
import { startCount } from '../../../protocol/routes/counts.ts';
import { useForm } from '../../platform/form.ts';
import { useAction } from '../../platform/queries.ts';
import { useIngredients, usePlaces } from '../../platform/stock.ts';
import { Switch } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { SelectField } from '../../ui/select-field.tsx';

export function StartDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const places = (usePlaces().data ?? []).filter(({ archived }) => !archived);
  const ingredients = (useIngredients().data ?? []).filter(({ archived, category }) => !archived && category);
  const categories = [...new Set(ingredients.map(({ category }) => category))].sort();
  const [headers] = useState(() => ({ 'Idempotency-Key': uuid() }));
  const start = useAction(startCount, { onSuccess: ({ id }) => navigate(`/counts/sheet/${id}`) });
  const form = useForm({ place_id: '', category: '', blind: true }, start.error);
  const { place_id, category, blind } = form.values;
  return (
    <Dialog
      title="Start a count"
      description="Carry on selling. Anybody else who opens this count can count alongside you."
      size="sm"
      onClose={onClose}
      onSubmit={() =>
        start.mutate({ headers, body: { place_id: place_id || null, category: category || null, blind } })
      }
      footer={<FormButtons submitLabel="Start counting" busy={start.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <SelectField
          label="Place"
          options={[{ value: '', label: 'Everywhere' }, ...places.map(({ id, name }) => ({ value: id, label: name }))]}
          {...form.text('place_id')}
        />
        <SelectField
          label="Category"
          options={[{ value: '', label: 'Everything' }, ...categories.map((name) => ({ value: name, label: name }))]}
          {...form.text('category')}
        />
        <Switch label="Blind count" hint="The sheet does not show what the books expect." {...form.toggle('blind')} />
        <FormFailure error={start.error} />
      </div>
    </Dialog>
  );
}
