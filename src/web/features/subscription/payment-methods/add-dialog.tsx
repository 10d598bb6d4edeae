import { type ReactElement, useState } from 'react';
import type { GatewayView, PaymentMethod } from '../../../../protocol/routes/payment-methods.ts';
import { getSubscription } from '../../../../protocol/routes/subscriptions.ts';
import { useData } from '../../../platform/queries.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import type { BankStep } from './bank-step.ts';
import { GatewayDialog } from './gateway-dialog.tsx';
import { TestCardDialog } from './test-card-dialog.tsx';
import { PLANS_PAID_BY } from './words.ts';

interface AddDialogProps {
  gateways: GatewayView[];
  methods: PaymentMethod[];
  onContinue: (step: BankStep, isDefault: boolean) => void;
  onClose: () => void;
}

/** Opens on the gateway that takes the subscription's currency. */
export function AddDialog({ gateways, methods, onContinue, onClose }: AddDialogProps): ReactElement {
  const subscription = useData(getSubscription).data;
  const [chosen, choose] = useState<GatewayView['name']>();
  const [ticked, tick] = useState<boolean>();
  const usual = gateways.find(({ currencies }) => subscription && currencies.includes(subscription.currency));
  const gateway = chosen ?? (usual ?? gateways[0])?.name ?? 'test';
  // Somebody whose payment has failed is adding a card in order to pay with it.
  const isDefault = ticked ?? subscription?.status === 'past_due';

  const defaultChoice = methods.some((method) => method.gateway === gateway) && (
    <Checkbox
      label="Pay with this card from now on"
      checked={isDefault}
      onChange={({ target }) => tick(target.checked)}
    />
  );
  if (gateway === 'test')
    return <TestCardDialog isDefault={isDefault} defaultChoice={defaultChoice} onClose={onClose} />;

  const options = gateways.map(({ name }) => ({ value: name, label: PLANS_PAID_BY[name] }));
  const gatewayChoice =
    options.length > 1 ? (
      <Segmented label="Pays for" value={gateway} options={options} onChange={choose} />
    ) : (
      subscription &&
      !usual && (
        <Notice tone="warn">
          Cards here pay only for {PLANS_PAID_BY[gateway].toLowerCase()}. Switch to one of those under Change Plan.
        </Notice>
      )
    );
  return (
    <GatewayDialog
      gateway={gateway}
      gatewayChoice={gatewayChoice}
      defaultChoice={defaultChoice}
      onContinue={(step) => onContinue(step, isDefault)}
      onClose={onClose}
    />
  );
}
