import { toast } from '../../ui/toast.tsx';

const FAILURES = {
  loadSubscription: 'Failed to load subscription data. Please try again.',
  loadSettings: 'Failed to load settings data. Please refresh the page.',
  changePlan: 'Failed to change plan. Please try again.',
  cancel: 'Failed to cancel subscription. Please try again.',
  reactivate: 'Failed to reactivate subscription. Please try again.',
  notifications: 'Failed to update notification settings. Please try again.',
};
export type Failure = keyof typeof FAILURES;

let last: string | number | undefined;

/** One toast for whatever was done last, so that a success does not sit beside the failure that it put right. */
function show(kind: 'success' | 'error', title: string, description: string): void {
  if (last !== undefined) toast.dismiss(last);
  last = toast[kind](title, { description });
}

export function toastDone(title: string, description: string): void {
  show('success', title, description);
}

export function toastRefused(title: string, description: string): void {
  show('error', title, description);
}

export function toastFailure(failure: Failure): void {
  toastRefused('Error', FAILURES[failure]);
}

/** These do not replace one another, as both may fail at once. */
export function toastLoadFailure(failure: Failure): void {
  toast.error('Error', { id: failure, description: FAILURES[failure] });
}
