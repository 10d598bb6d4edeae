import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import type { BankStep } from './bank-step.ts';
import { authoriseWithRazorpay } from './razorpay.ts';
import { useStripeForm } from './stripe-form.tsx';

interface GatewayDialogProps {
  gateway: 'stripe' | 'razorpay';
  gatewayChoice: ReactNode;
  defaultChoice: ReactNode;
  onContinue: (step: BankStep) => void;
  onClose: () => void;
}

function RazorpayTerms(): ReactElement {
  return (
    <ul className="grid list-disc gap-1.5 pl-5">
      <li>Razorpay takes ₹1 to check the card, and we refund it.</li>
      <li>Your bank tells you about each payment, and takes it a day or two later.</li>
      <li>For a payment above ₹15,000, your bank sends you a link to approve it.</li>
    </ul>
  );
}

/** One dialog for both, so that choosing the other leaves the keyboard where it was. */
export function GatewayDialog({
  gateway,
  gatewayChoice,
  defaultChoice,
  onContinue,
  onClose,
}: GatewayDialogProps): ReactElement {
  const isStripe = gateway === 'stripe';
  const stripe = useStripeForm(isStripe);
  return (
    <Dialog
      title="Add Payment Method"
      description={`Your card goes straight to ${isStripe ? 'Stripe' : 'Razorpay'}. By adding it, you allow it to be charged for your subscription until you cancel.`}
      onClose={onClose}
      onSubmit={() => (isStripe ? stripe.submit(onContinue) : onContinue(authoriseWithRazorpay))}
      footer={
        <FormButtons
          submitLabel={isStripe ? 'Add Card' : 'Continue to Razorpay'}
          busy={stripe.isBusy}
          onCancel={onClose}
        />
      }
    >
      <div className="grid gap-4">
        {gatewayChoice}
        {isStripe ? stripe.fields : <RazorpayTerms />}
        {defaultChoice}
      </div>
    </Dialog>
  );
}
