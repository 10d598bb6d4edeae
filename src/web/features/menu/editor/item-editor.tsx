import { Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { MenuItemView } from '../../../../protocol/routes/menu.ts';
import { useForm } from '../../../platform/form.ts';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/checkbox.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Drawer } from '../../../ui/drawer.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { toast } from '../../../ui/toast.tsx';
import type { MenuView } from '../use-menu.ts';
import { ComboFields } from './combo-fields.tsx';
import { AllergenFields, BasicFields, OptionGroupChoice, TaxAndStationFields } from './detail-fields.tsx';
import { blankDraft, draftOf } from './item-draft.ts';
import { PictureField } from './picture-field.tsx';
import { PriceFields } from './price-fields.tsx';
import { useSaveItem } from './use-save-item.ts';

interface ItemEditorProps {
  /** Null adds one. */
  item: MenuItemView | null;
  menu: MenuView;
  /** The one that a new item starts in. */
  category: string;
  onRemove: (item: MenuItemView) => void;
  onClose: () => void;
}

export function ItemEditor({ item, menu, category, onRemove, onClose }: ItemEditorProps): ReactElement {
  const [initial] = useState(() => (item ? draftOf(item) : blankDraft(category)));
  const [isLeaving, setLeaving] = useState(false);
  const save = useSaveItem(item, (saved) => {
    toast.success(`${saved.name} saved`);
    onClose();
  });
  const form = useForm(initial, save.error);

  const footer = (
    <>
      {item && (
        <Button variant="ghost" icon={Trash2} onClick={() => onRemove(item)} className="mr-auto px-2! text-danger">
          Remove
        </Button>
      )}
      <FormButtons submitLabel="Save item" busy={save.isPending} onCancel={onClose} />
    </>
  );
  return (
    <Drawer
      size="lg"
      title={item ? item.name : 'Add an item'}
      footer={footer}
      onSubmit={() => save.mutate(form.values)}
      onClose={form.values === initial ? onClose : () => setLeaving(true)}
    >
      <div className="grid grid-cols-1 gap-5">
        <FormFailure error={save.error} />
        <BasicFields form={form} menu={menu} />
        <Switch
          label="On the menu"
          hint="Turn it off to keep the item without selling it."
          {...form.toggle('on_menu')}
        />
        <Part title="Price">
          <PriceFields form={form} />
        </Part>
        <Part title="Tax and kitchen">
          <TaxAndStationFields form={form} menu={menu} />
        </Part>
        <Part title="Option groups">
          <OptionGroupChoice form={form} menu={menu} />
        </Part>
        <Part title="Combo">
          <ComboFields form={form} menu={menu} itemId={item?.id} />
        </Part>
        <Part title="Allergens">
          <AllergenFields form={form} />
        </Part>
        <Part title="Picture">
          <PictureField form={form} />
        </Part>
      </div>
      <ConfirmDialog
        danger
        open={isLeaving}
        title="Close without saving?"
        description="Your changes to this item will be lost."
        confirmLabel="Discard"
        cancelLabel="Keep editing"
        onConfirm={onClose}
        onClose={() => setLeaving(false)}
      />
    </Drawer>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="grid grid-cols-1 gap-3 border-t pt-4">
      <h3 className="text-base">{title}</h3>
      {children}
    </section>
  );
}
