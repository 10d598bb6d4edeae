import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { typedCard } from '../../../../protocol/routes/payment-methods.ts';
import { ApiError } from '../../../platform/api.ts';
import { readBody, useForm } from '../../../platform/form.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import type { BankStep } from './bank-step.ts';
import { type CardElement, openStripe, submitToStripe } from './stripe.ts';
import { StripeField } from './stripe-field.tsx';

const holder = typedCard.pick({ holderName: true });

interface StripeDialogProps {
  gatewayChoice: ReactNode;
  defaultChoice: ReactNode;
  onContinue: (step: BankStep) => void;
  onClose: () => void;
}

export function StripeDialog({ gatewayChoice, defaultChoice, onContinue, onClose }: StripeDialogProps): ReactElement {
  // One session for each opening. Static, or any refresh of the page's data would wipe what has been typed.
  const session = useQuery({ queryKey: ['stripe'], queryFn: openStripe, staleTime: 'static', gcTime: 0, retry: false });
  const [card, setCard] = useState<CardElement>();
  const submit = useMutation({
    mutationFn: async (draft: { holderName: string }) => {
      const { holderName } = readBody(holder, () => draft);
      if (!session.data || !card) throw new Error('The card fields have not loaded yet.');
      return submitToStripe(session.data, card, holderName.trim());
    },
  });
  const form = useForm({ holderName: '' }, submit.error instanceof ApiError ? submit.error : null);

  return (
    <Dialog
      title="Add Payment Method"
      description="Your card goes straight to Stripe. By adding it, you allow it to be charged for your subscription until you cancel."
      onClose={onClose}
      onSubmit={() => submit.mutate(form.values, { onSuccess: onContinue })}
      footer={<FormButtons submitLabel="Add Card" busy={submit.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        {gatewayChoice}
        <TextField label="Cardholder Name" autoComplete="cc-name" {...form.text('holderName')} />
        <Loaded query={session} skeleton={<p role="status">Loading Stripe's card fields...</p>}>
          {({ stripe }) => <StripeField stripe={stripe} onMounted={setCard} />}
        </Loaded>
        {defaultChoice}
        <FormFailure error={submit.error} />
      </div>
    </Dialog>
  );
}
