import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Page } from '../../../../protocol/endpoint.ts';
import { type BillingInvoiceView, listBillingHistory } from '../../../../protocol/routes/subscriptions.ts';
import type { ApiError } from '../../../platform/api.ts';
import { api } from '../../../platform/session.ts';

const PAGE_SIZE = 10;

export interface History {
  page: UseQueryResult<Page<BillingInvoiceView>, ApiError>;
  /** From 1. */
  pageNumber: number;
  /** Each is null where there is no such page. */
  newer: (() => void) | null;
  older: (() => void) | null;
}

export function useHistory(): History {
  const [cursors, setCursors] = useState<string[]>([]);
  const cursor = cursors.at(-1);
  const page = useQuery<Page<BillingInvoiceView>, ApiError>({
    queryKey: [listBillingHistory.path, 'page', cursor],
    queryFn: () => api.page(listBillingHistory, { query: { limit: PAGE_SIZE, cursor } }),
    placeholderData: keepPreviousData,
  });
  const next = page.data?.nextCursor;
  return {
    page,
    pageNumber: cursors.length + 1,
    newer: cursor === undefined ? null : () => setCursors(cursors.slice(0, -1)),
    older: next ? () => setCursors([...cursors, next]) : null,
  };
}
