import { Pencil, ReceiptText, Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import {
  correctSupplierDelivery,
  getSupplierDelivery,
  reverseReturn,
  type SupplierDeliveryDetail,
} from '../../../protocol/routes/supplier-deliveries.ts';
import { useCan } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { usePlaces } from '../../platform/stock.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { amountOf } from '../../ui/stock/amount-of.ts';
import { Go } from './heading.tsx';
import { dotted, Entry, Sum } from './parts.tsx';
import { ReasonDialog } from './reason-dialog.tsx';
import { ReturnDialog } from './return-dialog.tsx';

type Props = { delivery: SupplierDeliveryDetail };

function Goods({ delivery }: Props): ReactElement {
  const places = usePlaces().data ?? [];
  const lines = delivery.lines.map((line, place) => ({ ...line, key: place }));
  return (
    <Card flush>
      <Entries label="Goods">
        {lines.map(({ key, item_id, name, quantity, unit, price, amount, returned, batch, expires_on, place_id }) => (
          <Entry
            key={key}
            to={`prices/${item_id}`}
            title={name}
            badge={returned > 0 && <Badge tone="warn">{amountOf(returned, unit)} returned</Badge>}
            detail={
              <>
                {amountOf(quantity, unit)} at <Sum major={price} />
                <div>
                  {dotted(
                    places.length > 1 && places.find(({ id }) => id === place_id)?.name,
                    batch && `Batch ${batch}`,
                    expires_on && `Expires ${formatDate(expires_on)}`,
                  )}
                </div>
              </>
            }
            figure={<Sum major={amount} />}
          />
        ))}
      </Entries>
      <DescriptionList className="border-t px-4 py-3 sm:px-5">
        <DescriptionRow label="As received">
          <Sum major={delivery.total} />
        </DescriptionRow>
        {delivery.cost !== delivery.total && (
          <DescriptionRow label={delivery.bill_id ? 'Cost of what was kept, as billed' : 'Cost of what was kept'}>
            <Sum major={delivery.cost} />
          </DescriptionRow>
        )}
      </DescriptionList>
    </Card>
  );
}

function Returns({ delivery: { returns } }: Props): ReactElement | null {
  const canRecord = useCan('stock.record');
  const [wrong, setWrong] = useState<(typeof returns)[number] | null>(null);
  if (returns.length === 0) return null;
  return (
    <Card flush title="Returns">
      <Entries label="Returns">
        {returns.map((one) => (
          <Entry
            key={one.id}
            title={one.number}
            badge={one.reversed && <Badge>Taken back</Badge>}
            detail={dotted(
              formatDate(one.date),
              one.lines.map(({ name, quantity, unit }) => `${amountOf(quantity, unit)} ${name}`).join(', '),
              one.reason,
            )}
            figure={<Sum major={one.credit} />}
            action={
              canRecord &&
              !one.reversed && (
                <Button size="sm" aria-label={`Take back ${one.number}`} onClick={() => setWrong(one)}>
                  Take back
                </Button>
              )
            }
          />
        ))}
      </Entries>
      {wrong && (
        <ReasonDialog
          title={`Take back ${wrong.number}?`}
          description="The goods go back into stock, and are owed for again."
          reverse={(input) => api.call(reverseReturn, { ...input, params: { id: wrong.id } })}
          onClose={() => setWrong(null)}
        />
      )}
    </Card>
  );
}

function Delivery({ delivery }: Props): ReactElement {
  const { id, number, supplier_id, order_id, bill_id, reversed, replaced_by, lines } = delivery;
  const [canRecord, canPay] = [useCan('stock.record') && !reversed, useCan('suppliers.pay')];
  const [task, setTask] = useState<'return' | 'reverse' | null>(null);
  const close = (): void => setTask(null);
  const isCorrectable = canRecord && bill_id === null && lines.every(({ returned }) => returned === 0);
  const isKept = !reversed && lines.some(({ kept }) => kept > 0);
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        eyebrow={<BackLink to="/purchasing">Deliveries</BackLink>}
        title={`${number} from ${delivery.supplier_name}`}
        description={
          <>
            {dotted(
              formatDate(delivery.date),
              delivery.staff_name,
              delivery.reference && `Challan ${delivery.reference}`,
              delivery.note,
            )}
            {order_id && (
              <>
                {' · '}
                <Link to={`/purchasing/orders/${order_id}`} className="link">
                  {delivery.order_number}
                </Link>
              </>
            )}
          </>
        }
      />
      {reversed && (
        <Notice tone="warn" title="Reversed">
          It counts for nothing in the stock or the accounts.{' '}
          {replaced_by && (
            <Link to={`/purchasing/deliveries/${replaced_by}`} className="underline">
              See what replaced it.
            </Link>
          )}
        </Notice>
      )}
      <Goods delivery={delivery} />
      <div className="flex flex-wrap gap-2">
        {canPay && bill_id && (
          <Go to={`bills/${bill_id}`} icon={ReceiptText}>
            See its bill
          </Go>
        )}
        {canPay && !bill_id && supplier_id && isKept && (
          <Go to={`new-bill?supplier=${supplier_id}&delivery=${id}`} icon={ReceiptText}>
            Enter its bill
          </Go>
        )}
        {canRecord && isKept && (
          <Button icon={Undo2} onClick={() => setTask('return')}>
            Return goods
          </Button>
        )}
        {isCorrectable && (
          <Go to={`correct/${id}`} icon={Pencil}>
            Correct
          </Go>
        )}
        {isCorrectable && (
          <Button icon={Trash2} onClick={() => setTask('reverse')}>
            It never came
          </Button>
        )}
      </div>
      <Returns delivery={delivery} />
      {task === 'return' && <ReturnDialog delivery={delivery} onClose={close} />}
      {task === 'reverse' && (
        <ReasonDialog
          title={`Take back ${number}?`}
          description="All of it leaves the stock and the supplier’s account. It stays on record as reversed."
          reverse={(input) => api.call(correctSupplierDelivery, { ...input, params: { id } })}
          onClose={close}
        />
      )}
    </div>
  );
}

export function DeliveryDetail({ id }: { id: string }): ReactElement {
  return (
    <Loaded query={useData(getSupplierDelivery, { params: { id } })}>
      {(delivery) => <Delivery delivery={delivery} />}
    </Loaded>
  );
}
