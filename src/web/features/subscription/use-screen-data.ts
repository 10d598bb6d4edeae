import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import {
  type AccountSettings,
  type Alerts,
  getAccountSettings,
  getNotificationSettings,
} from '../../../protocol/routes/account-settings.ts';
import { listPaymentMethods } from '../../../protocol/routes/payment-methods.ts';
import {
  getUsage,
  listPlans,
  type PlanView,
  type SubscriptionView,
  type UsageView,
} from '../../../protocol/routes/subscriptions.ts';
import type { ApiError } from '../../platform/api.ts';
import { useData, useList } from '../../platform/queries.ts';
import { type History, useHistory } from './invoices/use-history.ts';
import { type Failure, toastLoadFailure } from './toasts.ts';
import { useSubscription } from './use-subscription.ts';

export type Part<Data> = UseQueryResult<Data, ApiError>;

export interface ScreenData {
  /** Until every part has answered or failed once. */
  isLoading: boolean;
  subscription: Part<SubscriptionView | null>;
  plans: Part<PlanView[]>;
  usage: Part<UsageView>;
  alerts: Part<Alerts>;
  account: Part<AccountSettings>;
  history: History;
}

function useFailureToast(parts: Part<unknown>[], failure: Failure): void {
  const hasFailed = parts.some(({ isError, isFetching }) => isError && !isFetching);
  useEffect(() => {
    if (hasFailed) toastLoadFailure(failure);
  }, [hasFailed, failure]);
}

/** Every tab's data, loaded together. Each part fails alone. */
export function useScreenData(): ScreenData {
  const subscription = useSubscription();
  const plans = useData(listPlans);
  const usage = useData(getUsage);
  // Their card reads them from the cache.
  const methods = useList(listPaymentMethods);
  const alerts = useData(getNotificationSettings);
  const account = useData(getAccountSettings);
  const history = useHistory();

  const ofSubscription = [subscription, plans, usage, methods];
  const ofSettings = [alerts, account];
  useFailureToast(ofSubscription, 'loadSubscription');
  useFailureToast([...ofSettings, history.page], 'loadSettings');
  const isLoading = [...ofSubscription, ...ofSettings].some(({ isFetched }) => !isFetched);
  return { isLoading, subscription, plans, usage, alerts, account, history };
}
