import { FlaskConical, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { addPaymentMethod, listGateways, listPaymentMethods } from '../../../../protocol/routes/payment-methods.ts';
import { useCan } from '../../../platform/office.ts';
import { useChange, useData, useList } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { AddDialog } from './add-dialog.tsx';
import type { BankStep } from './bank-step.ts';
import { MethodList } from './method-list.tsx';
import { toastAdded, toastNotAdded } from './toasts.ts';

async function saveAfterBank({ step, isDefault }: { step: BankStep; isDefault: boolean }): Promise<boolean> {
  const proof = await step();
  if (proof) await api.call(addPaymentMethod, { body: { type: 'card', ...proof, isDefault } });
  return proof !== null;
}

export function PaymentMethodsCard(): ReactElement {
  const canManage = useCan('billing.manage');
  const methods = useList(listPaymentMethods);
  const gateways = useData(listGateways);
  const [isAdding, setAdding] = useState(false);
  const save = useChange(saveAfterBank, { onSuccess: (saved) => saved && toastAdded(), onError: toastNotAdded });

  const both = {
    data: methods.data && gateways.data && { methods: methods.data, gateways: gateways.data },
    error: methods.error ?? gateways.error,
    refetch: () => Promise.all([methods.refetch(), gateways.refetch()]),
  };
  const isTestMode = gateways.data?.every(({ testMode }) => testMode);

  function open(): void {
    save.reset();
    setAdding(true);
  }

  return (
    <Card
      id="payment-methods"
      title="Payment Methods"
      description={isTestMode ? 'Only test cards work, and no money is taken.' : 'The default card pays each invoice.'}
      actions={
        <>
          {isTestMode && (
            <Badge tone="warn" icon={FlaskConical}>
              Test mode
            </Badge>
          )}
          {canManage && both.data && (
            <Button icon={Plus} busy={save.isPending} onClick={open}>
              Add Payment Method
            </Button>
          )}
        </>
      }
    >
      <div className="grid gap-4">
        {save.isPending && <Notice>Confirming the card with your bank...</Notice>}
        {save.error && <Notice tone="danger">{save.error.message}</Notice>}
        <Loaded query={both}>
          {(loaded) => <MethodList methods={loaded.methods} namesPlans={loaded.gateways[0]?.name !== 'test'} />}
        </Loaded>
      </div>
      {isAdding && both.data && (
        <AddDialog
          {...both.data}
          onContinue={(step, isDefault) => {
            setAdding(false);
            save.mutate({ step, isDefault });
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </Card>
  );
}
