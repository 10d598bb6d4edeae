import { keepPreviousData } from '@tanstack/react-query';
import { IndianRupee } from 'lucide-react';
import type { ReactElement } from 'react';
import { PLANS } from '../../domain/billing/plans.ts';
import { hasEnded } from '../../domain/billing/status.ts';
import { minorOf } from '../../domain/money/codec.ts';
import { formatMoney } from '../../domain/money/currency.ts';
import { MAX_TABLES } from '../../domain/outlet/table.ts';
import { getStanding, type PreviewView, previewChange } from '../../protocol/routes/subscriptions.ts';
import { Notice } from '../ui/notice.tsx';
import { counted } from '../ui/report/words.ts';
import { useCan, useIsHosted } from './office.ts';
import { useData } from './queries.ts';

type Unit = 'table' | 'outlet';

function chargeText(preview: PreviewView, unit: Unit): string {
  const { status, quantity, price, cycle, currency, addOns, addedToNextInvoice } = preview;
  const money = (major: number): string => formatMoney(minorOf(major), currency);
  const covered = `${counted(quantity, unit)}${addOns.length > 0 ? ' and your add-ons' : ''}`;
  const cost = `${money(price)} a ${cycle === 'yearly' ? 'year' : 'month'} for ${covered}`;
  if (status === 'trialing') return `Nothing to pay during your trial. After it, your plan costs ${cost}.`;
  if (addedToNextInvoice === 0) return `Nothing more to pay for this period. Your plan costs ${cost}.`;
  return `${money(addedToNextInvoice)} for the rest of this period goes on your next invoice. Your plan then costs ${cost}.`;
}

interface PlanChargeProps {
  unit: Unit;
  count: number;
  className?: string;
}

/** What adding this many tables or outlets will cost, on a plan that is priced by them. */
export function PlanCharge({ unit, count, className }: PlanChargeProps): ReactElement | null {
  const isHosted = useIsHosted();
  const canRead = useCan('billing.read');
  const standing = useData(getStanding, {}, { enabled: isHosted && canRead }).data;
  const isPriced = standing && PLANS[standing.planId].priceUnit === unit && !hasEnded(standing.status);
  const enabled = Boolean(isPriced && !standing.restricted && count > 0 && count <= MAX_TABLES);
  const preview = useData(
    previewChange,
    { body: unit === 'table' ? { extraTables: count } : { extraOutlets: count } },
    { enabled, placeholderData: keepPreviousData },
  );
  if (!enabled) return null;
  const meanwhile = preview.isError ? 'The amount could not be worked out just now.' : 'Working out the amount…';
  return (
    <Notice icon={IndianRupee} title={`Your plan is priced by the ${unit}`} className={className}>
      {preview.data ? chargeText(preview.data, unit) : meanwhile}
    </Notice>
  );
}
