import { type UseQueryResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { Placed } from '../../../domain/dashboard/layout.ts';
import { getLayout, type LayoutView, resetLayout, saveLayout } from '../../../protocol/routes/dashboard.ts';
import { queryKey, useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';

export interface Layout {
  query: UseQueryResult<LayoutView>;
  widgets: Placed[];
  /** Shown at once, and saved behind. Null goes back to the usual layout. */
  change: (widgets: Placed[] | null) => void;
  failure: { message: string; retry: () => void; discard: () => void } | null;
}

export function useLayout(): Layout {
  const client = useQueryClient();
  const query = useData(getLayout);
  const [unsaved, setUnsaved] = useState<Placed[] | null>(null);
  const key = queryKey(getLayout, 'data');
  // Not `useAction`, which would have every widget fetch again at each move.
  const saving = useMutation({
    // One at a time, so that the last change is the one that is kept.
    scope: { id: getLayout.path },
    mutationFn: (widgets: Placed[] | null) =>
      widgets ? api.call(saveLayout, { body: { widgets } }) : api.call(resetLayout),
    async onSuccess(saved, sent) {
      await client.cancelQueries({ queryKey: key });
      client.setQueryData(key, saved);
      setUnsaved((latest) => (latest === sent ? null : latest));
    },
  });

  function change(widgets: Placed[] | null): void {
    setUnsaved(widgets);
    saving.mutate(widgets);
  }

  function discard(): void {
    setUnsaved(null);
    saving.reset();
    void query.refetch();
  }

  const { error, variables = null } = saving;
  // From the cache, since the query's own copy follows a moment later and would show the old order in between.
  const saved = query.data && (client.getQueryData<LayoutView>(key) ?? query.data);
  return {
    query,
    widgets: unsaved ?? saved?.widgets ?? [],
    change,
    failure: error && { message: error.message, retry: () => change(variables), discard },
  };
}
