import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { listMenuItems, type MenuItemView, setAvailability } from '../../../../protocol/routes/menu.ts';
import { useCan } from '../../../platform/office.ts';
import { queryKey } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Switch } from '../../../ui/checkbox.tsx';
import { toast } from '../../../ui/toast.tsx';

/** Moves at once, and puts the answer into the list instead of fetching the whole menu again. */
export function SoldOutSwitch({ item }: { item: MenuItemView }): ReactElement {
  const client = useQueryClient();
  const canChange = useCan('menu.sold_out');
  const [wanted, setWanted] = useState<boolean | null>(null);
  const change = useMutation({
    // Quick presses reach the server in the order that they were made.
    scope: { id: item.id },
    mutationFn: (soldOut: boolean) =>
      api.call(setAvailability, { params: { id: item.id }, body: { available: !soldOut } }),
    // The answer has this outlet's prices, and the list may be the master.
    onSuccess: ({ id, available, portions_left }) => {
      client.setQueriesData<MenuItemView[]>({ queryKey: queryKey(listMenuItems, 'list') }, (items) =>
        items?.map((each) => (each.id === id ? { ...each, available, portions_left } : each)),
      );
    },
    onError: ({ message }) => toast.error(`${item.name} was not changed`, { description: message }),
  });

  function choose(soldOut: boolean): void {
    setWanted(soldOut);
    change.mutate(soldOut, { onError: () => setWanted(null) });
  }

  const isSoldOut = !item.available;
  if (wanted === isSoldOut && change.isSuccess) setWanted(null);
  return (
    <Switch
      label={`${item.name} is sold out`}
      hideLabel
      disabled={!canChange}
      checked={wanted ?? isSoldOut}
      onChange={({ target }) => choose(target.checked)}
      className="flex justify-end"
    />
  );
}
