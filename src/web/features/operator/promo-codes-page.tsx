import { Plus, TicketPercent } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { disablePromoCode, listPromoCodes, type PromoCodeView } from '../../../protocol/routes/operator-billing.ts';
import { usePages } from '../../platform/pages.ts';
import { useAction } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { type Column, PagedTable, TwoLines } from './paged-table.tsx';
import { PromoCodeDialog } from './promo-code-dialog.tsx';

const STATUS_LABELS = { active: 'Active', disabled: 'Disabled', expired: 'Expired', used_up: 'Used up' };

function DisableButton({ id, code, status }: PromoCodeView): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const disable = useAction(disablePromoCode, { onSuccess: close });
  return (
    <>
      {status === 'active' && (
        <Button size="sm" aria-label={`Disable ${code}`} onClick={() => setAsking(true)}>
          Disable
        </Button>
      )}
      <ConfirmDialog
        danger
        open={isAsking}
        title={`Disable ${code}?`}
        description="Nobody can redeem it again. Restaurants that have it keep their discount."
        confirmLabel="Disable"
        busy={disable.isPending}
        error={disable.error?.message}
        onConfirm={() => disable.mutate({ params: { id } })}
        onClose={close}
      />
    </>
  );
}

const COLUMNS: Column<PromoCodeView>[] = [
  {
    heading: 'Code',
    cell: ({ code, description, status }) => (
      <TwoLines under={description}>
        <span className="mr-2 font-semibold">{code}</span>
        <Badge tone={status === 'active' ? 'ok' : 'neutral'}>{STATUS_LABELS[status]}</Badge>
      </TwoLines>
    ),
  },
  {
    heading: 'Redeemed',
    from: 'sm',
    cell: ({ redemptions, maxRedemptions }) => (maxRedemptions ? `${redemptions} of ${maxRedemptions}` : redemptions),
  },
  {
    heading: 'Expires',
    from: 'sm',
    cell: ({ expiresAt }) => (expiresAt ? <LocalTime instant={expiresAt} /> : 'Never'),
  },
  { heading: 'Actions', hideHeading: true, numeric: true, cell: (promo) => <DisableButton {...promo} /> },
];

export function PromoCodesPage(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Promo codes"
        description="An owner redeems a code in their subscription settings."
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            New code
          </Button>
        }
      />
      <PagedTable
        label="Promo codes"
        pages={usePages(listPromoCodes)}
        columns={COLUMNS}
        empty={<EmptyState icon={TicketPercent} title="No promo codes yet" />}
      />
      {isAdding && <PromoCodeDialog onClose={() => setAdding(false)} />}
    </div>
  );
}
