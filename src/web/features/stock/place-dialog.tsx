import type { ReactElement } from 'react';
import type { Place } from '../../../domain/stock/movement.ts';
import { createStockPlace, updateStockPlace } from '../../../protocol/routes/stock.ts';
import { useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';

/** A null place adds one. */
export function PlaceDialog({ place, onClose }: { place: Place | null; onClose: () => void }): ReactElement {
  const save = useChange(
    (body: { name: string }) =>
      place ? api.call(updateStockPlace, { params: { id: place.id }, body }) : api.call(createStockPlace, { body }),
    { onSuccess: onClose },
  );
  const form = useForm({ name: place?.name ?? '' }, save.error);
  return (
    <Dialog
      title={place ? `Rename ${place.name}` : 'Add a storage place'}
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save place" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <TextField label="Name" placeholder="Bar, cold room, kitchen" autoComplete="off" {...form.text('name')} />
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
