import { toast } from '../../../ui/toast.tsx';

export function toastAdded(): void {
  toast.success('Payment Method Added');
}

export function toastNotAdded(): void {
  toast.error('Error', { description: 'Failed to add payment method. Please try again.' });
}
