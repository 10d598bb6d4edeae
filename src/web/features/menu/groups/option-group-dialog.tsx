import type { ReactElement } from 'react';
import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import type { OptionGroupView } from '../../../../protocol/routes/menu-groups.ts';
import { useForm } from '../../../platform/form.ts';
import { useChange } from '../../../platform/queries.ts';
import { withChange, without } from '../../../platform/rows.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { MoneyField } from '../../../ui/money-field.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useMenuStanding } from '../use-menu.ts';
import { draftOf, newOption, type OptionGroupDraft, type OptionRow, saveOptionGroup } from './option-group-draft.ts';

export function OptionGroupDialog({
  group,
  onClose,
}: {
  group: OptionGroupView | null;
  onClose: () => void;
}): ReactElement {
  const { currency } = useMenuStanding();
  const save = useChange((draft: OptionGroupDraft) => saveOptionGroup(group?.id, draft), { onSuccess: onClose });
  const form = useForm(() => draftOf(group), save.error);
  const { options } = form.values;
  const change = (row: OptionRow, values: Partial<OptionRow>): void =>
    form.set({ options: withChange(options, row, values) });
  return (
    <Dialog
      title={group ? `Edit ${group.name}` : 'Add an option group'}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save group" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <TextField label="Group name" placeholder="Spice level, extras…" autoComplete="off" {...form.text('name')} />
        <RowList
          rows={options}
          noun="option"
          max={MENU_LIMITS.optionsPerGroup}
          rowClassName="grid-cols-[minmax(0,1fr)_6.5rem]"
          onAdd={() => form.set({ options: [...options, newOption()] })}
          onRemove={(row) => form.set({ options: without(options, row) })}
        >
          {(row, index) => (
            <>
              <TextField
                label="Option"
                hideLabel={index > 0}
                value={row.name}
                error={form.error(`options.${index}.name`)}
                onChange={({ target }) => change(row, { name: target.value })}
              />
              <MoneyField
                label="Extra price"
                hideLabel={index > 0}
                currency={currency}
                placeholder="0"
                value={row.price}
                error={form.error(`options.${index}.price`)}
                onChange={({ target }) => change(row, { price: target.value })}
              />
            </>
          )}
        </RowList>
        <div className="grid grid-cols-2 gap-4 border-t pt-4">
          <TextField label="Choose at least" inputMode="numeric" hint="0 makes it optional." {...form.text('min')} />
          <TextField label="Choose at most" inputMode="numeric" hint="Empty allows them all." {...form.text('max')} />
        </div>
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
