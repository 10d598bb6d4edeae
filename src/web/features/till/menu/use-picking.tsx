import type { MenuItem } from '../../../../domain/menu/menu.ts';
import { isSoldOut, optionGroupsOf } from '../../../../domain/menu/price-line.ts';
import { setAvailability } from '../../../../protocol/routes/menu.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { toast } from '../../../ui/toast.tsx';
import type { Selection } from '../sale/draft.ts';
import { useDrafting } from '../sale/use-drafting.ts';
import { useScreen } from '../shell/screen.tsx';
import { useRequest } from '../staff/use-request.ts';
import { DishSheet } from './dish-sheet.tsx';
import { PortionSheet } from './portion-sheet.tsx';

interface Picking {
  /** Adds the dish, asking only what has to be asked. */
  pick: (item: MenuItem, quantity: number) => void;
  toggleSoldOut: (item: MenuItem) => Promise<void>;
}

export function usePicking(): Picking {
  const { catalogue } = useReplicaState();
  const { add } = useDrafting();
  const { open } = useScreen();
  const request = useRequest();

  function soldOutText(item: MenuItem): string {
    const part = item.combo.find(({ itemId }) => catalogue.soldOut.has(itemId));
    const partName = part && catalogue.items.get(part.itemId)?.name;
    return partName ? `${item.name} needs ${partName}, which is sold out` : `${item.name} is sold out`;
  }

  async function toggleSoldOut(item: MenuItem): Promise<void> {
    const available = catalogue.soldOut.has(item.id);
    if (!available && isSoldOut(item, catalogue)) return void toast(soldOutText(item), { id: item.id });
    const done = await request('Changing what is sold out', (api, headers) =>
      api.call(setAvailability, { params: { id: item.id }, body: { available }, headers }),
    );
    if (done)
      toast.success(`${item.name} is ${available ? 'back on sale' : 'marked sold out'}`, { id: `${item.id} changed` });
  }

  function pick(item: MenuItem, quantity: number): void {
    const selection: Selection = {
      itemId: item.id,
      name: item.name,
      portionId: item.portions[0].id,
      optionIds: [],
      quantity,
      note: '',
    };
    if (isSoldOut(item, catalogue)) {
      const action = { label: 'Back on sale', onClick: () => toggleSoldOut(item) };
      toast(soldOutText(item), { id: item.id, action: catalogue.soldOut.has(item.id) ? action : undefined });
    } else if (optionGroupsOf(item, catalogue).some((group) => group.min > 0))
      open(<DishSheet item={item} initial={selection} />);
    else if (item.portions.length > 1) open(<PortionSheet item={item} selection={selection} />);
    else add(selection);
  }

  return { pick, toggleSoldOut };
}
