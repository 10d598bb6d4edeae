import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import type { BankStep } from './bank-step.ts';
import { authoriseWithRazorpay } from './razorpay.ts';

interface RazorpayDialogProps {
  gatewayChoice: ReactNode;
  defaultChoice: ReactNode;
  onContinue: (step: BankStep) => void;
  onClose: () => void;
}

export function RazorpayDialog({
  gatewayChoice,
  defaultChoice,
  onContinue,
  onClose,
}: RazorpayDialogProps): ReactElement {
  return (
    <Dialog
      title="Add Payment Method"
      description="Your card goes straight to Razorpay. By adding it, you allow it to be charged for your subscription until you cancel."
      onClose={onClose}
      onSubmit={() => onContinue(authoriseWithRazorpay)}
      footer={<FormButtons submitLabel="Continue to Razorpay" busy={false} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        {gatewayChoice}
        <ul className="grid list-disc gap-1.5 pl-5">
          <li>Razorpay takes ₹1 to check the card, and we refund it.</li>
          <li>Your bank tells you about each payment, and takes it a day or two later.</li>
          <li>For a payment above ₹15,000, your bank sends you a link to approve it.</li>
        </ul>
        {defaultChoice}
      </div>
    </Dialog>
  );
}
