import { FlaskConical, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { listGateways, listPaymentMethods } from '../../../../protocol/routes/payment-methods.ts';
import { useCan } from '../../../platform/office.ts';
import { useData, useList } from '../../../platform/queries.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { AddDialog } from './add-dialog.tsx';
import { useBankStep } from './bank-step.ts';
import { MethodList } from './method-list.tsx';

export function PaymentMethodsCard(): ReactElement {
  const canManage = useCan('billing.manage');
  const methods = useList(listPaymentMethods);
  const gateways = useData(listGateways);
  const [isAdding, setAdding] = useState(false);
  const save = useBankStep();

  const both = {
    data: methods.data && gateways.data && { methods: methods.data, gateways: gateways.data },
    error: methods.error ?? gateways.error,
    refetch: () => Promise.all([methods.refetch(), gateways.refetch()]),
  };
  const hasNoGateway = gateways.data?.length === 0;
  const isTestMode = !hasNoGateway && gateways.data?.every(({ testMode }) => testMode);

  function open(): void {
    save.reset();
    setAdding(true);
  }

  return (
    <Card
      id="payment-methods"
      title="Payment Methods"
      description={
        isTestMode ? (
          <span className="mt-1 flex items-center gap-2">
            <Badge tone="warn" icon={FlaskConical}>
              Test mode
            </Badge>
            No money is taken.
          </span>
        ) : (
          'The default card pays each invoice.'
        )
      }
      actions={
        canManage &&
        !hasNoGateway &&
        both.data && (
          <Button icon={Plus} busy={save.isPending} onClick={open}>
            Add Payment Method
          </Button>
        )
      }
    >
      <div className="grid gap-4">
        {save.isPending && <Notice>Confirming the card with your bank...</Notice>}
        {save.error && (
          <Notice
            tone="danger"
            action={
              save.retry && (
                <Button size="sm" onClick={save.retry}>
                  Try again
                </Button>
              )
            }
          >
            {save.error.message}
          </Notice>
        )}
        <Loaded query={both}>
          {(loaded) =>
            hasNoGateway ? (
              <Notice tone="warn">We cannot take payments at present. Your saved cards are kept.</Notice>
            ) : (
              <MethodList methods={loaded.methods} namesPlans={loaded.gateways[0]?.name !== 'test'} />
            )
          }
        </Loaded>
      </div>
      {isAdding && both.data && (
        <AddDialog
          {...both.data}
          onContinue={(step, isDefault) => {
            setAdding(false);
            save.start(step, isDefault);
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </Card>
  );
}
