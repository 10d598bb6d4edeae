import { type ReactElement, useState } from 'react';
import type { Step } from '../../../domain/transfers/transfer-state.ts';
import { downloadDeliveryNote, getTransfer, type TransferView } from '../../../protocol/routes/transfers.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { useCan, useUser } from '../../platform/office.ts';
import { chosenOutletId, pathAt, worksAt } from '../../platform/outlet.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { useIngredients } from '../../platform/stock.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { CallOff } from './call-off.tsx';
import { LinesCard } from './lines-card.tsx';
import { ReceiveForm } from './receive-form.tsx';
import { SendForm } from './send-form.tsx';
import { SettleForm } from './settle-form.tsx';
import { StatusBadge } from './status-badge.tsx';
import { StepsCard } from './steps-card.tsx';

const REFRESH_MS = 20_000;
const AWAITED: Partial<Record<TransferView['status'], readonly ['from' | 'to', string]>> = {
  requested: ['from', 'send it'],
  in_transit: ['to', 'confirm what came'],
  unsettled: ['from', 'settle the difference'],
};

function Waiting({ transfer }: { transfer: TransferView }): ReactElement | null {
  const user = useUser();
  const [side, deed] = AWAITED[transfer.status] ?? [];
  if (!side) return null;
  const { id, name } = transfer[side];
  const isHere = id === chosenOutletId(user);
  const there = !isHere && worksAt(user, id) && (
    <a href={pathAt(id, `/transfers/${transfer.id}`)} className={buttonClass({ size: 'sm' })}>
      Switch to it
    </a>
  );
  return (
    <Notice action={there}>
      Waiting for {isHere ? 'a manager here' : name} to {deed}.
    </Notice>
  );
}

function Entry({ transfer, onDone }: { transfer: TransferView; onDone: () => void }): ReactElement {
  return (
    <Loaded query={useIngredients()} skeleton={<SkeletonRows />}>
      {(items) =>
        transfer.status === 'requested' ? (
          <SendForm transfer={transfer} items={items} />
        ) : (
          <ReceiveForm transfer={transfer} items={items} onDone={onDone} />
        )
      }
    </Loaded>
  );
}

function Detail({ transfer }: { transfer: TransferView }): ReactElement {
  const { id, reference, status, from, to, needed_on, revision } = transfer;
  const [canRecord, canManage] = [useCan('stock.record'), useCan('stock.manage')];
  const [isCorrecting, setCorrecting] = useState(false);
  const may = (step: Step): boolean =>
    transfer.next_steps.includes(step) && (step === 'settle' ? canManage : canRecord);
  const way = (['decline', 'cancel', 'recall'] as const).find(may);
  const isEntering = may('send') || may('receive') || (isCorrecting && may('correct'));
  const { note } = transfer.steps.at(-1) ?? {};
  return (
    <>
      <PageHeader
        eyebrow={<BackLink to="/transfers">Transfers</BackLink>}
        title={`Transfer ${reference}`}
        description={
          <>
            <StatusBadge status={status} /> From {from.name} to {to.name}
            {status === 'requested' && needed_on && `, needed on ${formatDate(needed_on, 'short')}`}
          </>
        }
        actions={
          <>
            {transfer.cost !== null && (
              <DownloadButton open={() => api.open(downloadDeliveryNote, { params: { id } })}>
                Delivery note
              </DownloadButton>
            )}
            {may('correct') && (
              <Button onClick={() => setCorrecting(!isCorrecting)}>
                {isCorrecting ? 'Leave it as it is' : 'Correct what came'}
              </Button>
            )}
            {way && <CallOff key={way} id={id} way={way} />}
          </>
        }
      />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="grid grid-cols-1 gap-4">
          {isEntering && !isCorrecting && note && <Notice title="Their note">{note}</Notice>}
          {isEntering && <Entry key={revision} transfer={transfer} onDone={() => setCorrecting(false)} />}
          {may('settle') && <SettleForm key={revision} transfer={transfer} />}
          {!isEntering && !may('settle') && <Waiting transfer={transfer} />}
          {!isEntering && <LinesCard transfer={transfer} />}
        </div>
        <StepsCard steps={transfer.steps} />
      </div>
    </>
  );
}

export function TransferDetail({ id }: { id: string }): ReactElement {
  const query = useData(getTransfer, { params: { id } }, { refetchInterval: REFRESH_MS });
  return (
    <div className="grid grid-cols-1 gap-4">
      {!query.data && <PageHeader eyebrow={<BackLink to="/transfers">Transfers</BackLink>} title="Transfer" />}
      <Loaded query={query} skeleton={<SkeletonRows />}>
        {(transfer) => <Detail transfer={transfer} />}
      </Loaded>
    </div>
  );
}
