import { undoWaste } from '../../../protocol/routes/waste.ts';
import { type Action, useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { toast } from '../../ui/toast.tsx';

export function useUndoWaste(): Action<string, { name: string }> {
  return useChange((id: string): Promise<{ name: string }> => api.call(undoWaste, { params: { id } }), {
    onSuccess: ({ name }) => toast.success(`${name} is back in stock`),
    onError: ({ message }) => toast.error(message),
  });
}
