import type { ReactElement } from 'react';
import { DEFAULT_STATION } from '../../../../domain/menu/menu.ts';
import { type CategoryView, createCategory, updateCategory } from '../../../../protocol/routes/menu-groups.ts';
import { useForm } from '../../../platform/form.ts';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { SuggestField } from '../../../ui/suggest-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { type MenuView, stationsOf } from '../use-menu.ts';

interface CategoryDialogProps {
  category: CategoryView | null;
  menu: MenuView;
  onClose: () => void;
}

export function CategoryDialog({ category, menu, onClose }: CategoryDialogProps): ReactElement {
  const save = useChange(
    ({ name, station, position }: Record<'name' | 'station' | 'position', string>) => {
      const body = { name, station: station.trim() || null };
      return category
        ? api.call(updateCategory, { params: { id: category.id }, body: { ...body, position: Number(position) } })
        : api.call(createCategory, { body });
    },
    { onSuccess: onClose },
  );
  const position = String(menu.categories.findIndex(({ id }) => id === category?.id));
  const form = useForm({ name: category?.name ?? '', station: category?.station ?? '', position }, save.error);
  const others = menu.categories.filter(({ id }) => id !== category?.id);
  const places = ['First', ...others.map(({ name }) => `After ${name}`)].map((label, index) => ({
    value: String(index),
    label,
  }));
  return (
    <Dialog
      size="sm"
      title={category ? `Edit ${category.name}` : 'Add a category'}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save category" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        <TextField label="Name" autoComplete="off" {...form.text('name')} />
        <SuggestField
          label="Station"
          placeholder={DEFAULT_STATION}
          hint="Where its tickets go, such as Tandoor or Bar. A new name makes a new station."
          suggestions={stationsOf(menu)}
          {...form.text('station')}
        />
        {category && <SelectField label="Place on the till" options={places} {...form.text('position')} />}
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
