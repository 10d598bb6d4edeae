import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { PLANS } from '../../../../domain/billing/plans.ts';
import { minorOf } from '../../../../domain/money/codec.ts';
import { formatMoney } from '../../../../domain/money/currency.ts';
import { getStanding, previewChange } from '../../../../protocol/routes/subscriptions.ts';
import { useCan, useIsHosted } from '../../../platform/office.ts';
import { useData } from '../../../platform/queries.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { counted } from '../../../ui/report/words.ts';
import type { Draft } from './use-draft.ts';

function ChargeNotice({ count }: { count: number }): ReactElement | null {
  const [isHosted, canRead] = [useIsHosted(), useCan('billing.read')];
  const standing = useData(getStanding, {}, { enabled: isHosted && canRead }).data;
  const enabled = Boolean(standing && PLANS[standing.planId].priceUnit === 'table');
  const preview = useData(previewChange, { body: { extraTables: count } }, { enabled }).data;
  if (!enabled) return null;
  const money = (major: number): string => (preview ? formatMoney(minorOf(major), preview.currency) : '');
  return (
    <Notice title="Your plan is priced by the table">
      Saving adds {counted(count, 'table')}.{' '}
      {preview && `It then costs ${money(preview.price)} a ${preview.cycle === 'yearly' ? 'year' : 'month'}. `}
      {preview &&
        preview.addedToNextInvoice > 0 &&
        `${money(preview.addedToNextInvoice)} for the rest of this period goes on your next invoice.`}
    </Notice>
  );
}

/** Why the last save did not happen, and what the next one will cost. */
export function SaveNotices({ draft: { lost, growth, save } }: { draft: Draft }): ReactElement {
  const canPay = useCan('billing.manage');
  const needsPlan = save.error?.code === 'plan_limit' || save.error?.code === 'subscription_lapsed';
  const action = needsPlan && canPay && (
    <Link to="/subscription" className={buttonClass({ size: 'sm' })}>
      Open billing
    </Link>
  );
  return (
    <>
      {lost && (
        <Notice tone="warn" title="Not saved yet: somebody else changed the plan">
          Their changes are now here with yours.{' '}
          {lost.length > 0 && `You both changed ${lost.join(', ')}, where theirs stand. `}
          Check it and save again.
        </Notice>
      )}
      {!lost && save.error && (
        <Notice tone="danger" title="Not saved" action={action}>
          {save.error.message}
        </Notice>
      )}
      {growth > 0 && <ChargeNotice count={growth} />}
    </>
  );
}
