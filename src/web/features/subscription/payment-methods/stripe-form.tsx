import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { typedCard } from '../../../../protocol/routes/payment-methods.ts';
import { ApiError } from '../../../platform/api.ts';
import { readBody, useForm } from '../../../platform/form.ts';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import type { BankStep } from './bank-step.ts';
import { type CardElement, openStripe, submitToStripe } from './stripe.ts';
import { StripeField } from './stripe-field.tsx';

const holder = typedCard.pick({ holderName: true });

interface StripeForm {
  fields: ReactElement;
  isBusy: boolean;
  submit(onContinue: (step: BankStep) => void): void;
}

/** Nothing is asked of Stripe until its form `isShown`. */
export function useStripeForm(isShown: boolean): StripeForm {
  const session = useQuery({
    queryKey: ['stripe'],
    queryFn: openStripe,
    enabled: isShown,
    retry: false,
    // One for each opening of the dialog. Any refresh of the page's data would otherwise wipe what has been typed.
    staleTime: 'static',
    gcTime: 0,
  });
  const [card, setCard] = useState<CardElement>();
  const sending = useMutation({
    mutationFn: async (draft: { holderName: string }) => {
      const { holderName } = readBody(holder, () => draft);
      if (!session.data || !card) throw new Error('The card fields have not loaded yet.');
      return submitToStripe(session.data, card, holderName.trim());
    },
  });
  const form = useForm({ holderName: '' }, sending.error instanceof ApiError ? sending.error : null);

  return {
    isBusy: sending.isPending,
    submit: (onContinue) => sending.mutate(form.values, { onSuccess: (step) => onContinue(step) }),
    fields: (
      <>
        <TextField label="Cardholder Name" autoComplete="cc-name" {...form.text('holderName')} />
        <Loaded query={session} skeleton={<p role="status">Loading Stripe's card fields...</p>}>
          {({ stripe }) => <StripeField stripe={stripe} onMounted={setCard} />}
        </Loaded>
        <FormFailure error={sending.error} />
      </>
    ),
  };
}
