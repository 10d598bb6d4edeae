import { useRef } from 'react';
import {
  createMenuItem,
  type MenuItemView,
  removePicture,
  setPicture,
  updateMenuItem,
} from '../../../../protocol/routes/menu.ts';
import { type Action, useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { bodyOf, type ItemDraft } from './item-draft.ts';

export function useSaveItem(
  item: MenuItemView | null,
  onSuccess: (saved: MenuItemView) => void,
): Action<ItemDraft, MenuItemView> {
  // If a new item is saved and its picture is not, trying again must not make the item twice.
  const savedId = useRef(item?.id);
  return useChange(
    async (draft: ItemDraft) => {
      const body = bodyOf(draft);
      const id = savedId.current;
      const saved = await (id
        ? api.call(updateMenuItem, { params: { id }, query: { master: true }, body })
        : api.call(createMenuItem, { body }));
      savedId.current = saved.id;
      const params = { id: saved.id };
      if (draft.picture instanceof Blob) return api.call(setPicture, { params, body: draft.picture });
      return draft.picture === null && item?.picture_url ? api.call(removePicture, { params }) : saved;
    },
    { onSuccess },
  );
}
