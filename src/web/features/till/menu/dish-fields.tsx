import type { ReactElement } from 'react';
import type { MenuItem } from '../../../../domain/menu/menu.ts';
import { optionGroupsOf, portionPrice } from '../../../../domain/menu/price-line.ts';
import { ORDER_LIMITS } from '../../../../domain/order/order.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { trimMoney } from '../../../ui/at-a-glance.ts';
import { Notice } from '../../../ui/notice.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { ChoiceGroup } from '../controls/choice-group.tsx';
import type { Selection } from '../sale/draft.ts';
import { useSale } from '../sale/use-sale.ts';

interface DishFieldsProps {
  item: MenuItem;
  selection: Selection;
  onChange: (change: Partial<Selection>) => void;
}

export function DishFields({ item, selection, onChange }: DishFieldsProps): ReactElement {
  const { catalogue } = useReplicaState();
  const { type, currency } = useSale();
  const parts = item.combo.map((part) => `${part.quantity} × ${catalogue.items.get(part.itemId)?.name ?? ''}`);
  return (
    <>
      {parts.length > 0 && <p className="text-sm">{parts.join(', ')}</p>}
      {item.allergens.length > 0 && <Notice tone="warn">Contains {item.allergens.join(', ')}</Notice>}
      {item.portions.length > 1 && (
        <ChoiceGroup
          name="Portion"
          min={1}
          max={1}
          choices={item.portions.map((portion) => ({
            id: portion.id,
            name: portion.name || 'Regular',
            price: trimMoney(portionPrice(portion, type), currency),
          }))}
          chosenIds={selection.portionId ? [selection.portionId] : []}
          onChange={([portionId = null]) => onChange({ portionId })}
        />
      )}
      {optionGroupsOf(item, catalogue).map(({ id, name, min, max, options }) => {
        const isOwn = (optionId: string): boolean => options.some((option) => option.id === optionId);
        return (
          <ChoiceGroup
            key={id}
            {...{ name, min, max }}
            choices={options.map((option) => ({
              ...option,
              price: option.priceMinor > 0 ? `+${trimMoney(option.priceMinor, currency)}` : '',
            }))}
            chosenIds={selection.optionIds.filter(isOwn)}
            onChange={(ids) => onChange({ optionIds: [...selection.optionIds.filter((one) => !isOwn(one)), ...ids] })}
          />
        );
      })}
      <TextField
        label="Note for the kitchen"
        autoComplete="off"
        maxLength={ORDER_LIMITS.noteLength}
        value={selection.note}
        onChange={(event) => onChange({ note: event.target.value })}
      />
    </>
  );
}
