import { type ReactElement, useState } from 'react';
import { allows, STATE_NAMES } from '../../../domain/purchasing/order-state.ts';
import { getPurchaseOrder, type PurchaseOrderView } from '../../../protocol/routes/purchase-orders.ts';
import {
  correctSupplierDelivery,
  getSupplierDelivery,
  receiveGoods,
  type SupplierDeliveryView,
} from '../../../protocol/routes/supplier-deliveries.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { type Catalogue, priceOf, useCatalogue } from './catalogue.ts';
import { figuresOf, savedLine } from './line-draft.ts';
import { ReceiveForm } from './receive-form.tsx';

const BLANK = { supplier_id: '', lines: [], reference: '', date: '' };
const BACK = <BackLink to="/purchasing">Deliveries</BackLink>;

function AgainstOrder({ latest, catalogue }: { latest: PurchaseOrderView; catalogue: Catalogue }): ReactElement {
  // The form keeps to the order as it was opened, and the server refuses it if somebody else has got there first.
  const [order, setOrder] = useState(latest);
  const [isSending, setSending] = useState(false);
  const lines = order.lines
    .filter(({ due }) => due > 0)
    .flatMap((saved) =>
      savedLine(catalogue.ingredients, saved, saved.due).map((line) => ({
        ...line,
        ordered: { quantity: figuresOf(line).quantity ?? 0, price: priceOf(saved) },
      })),
    );
  return (
    <>
      <PageHeader
        eyebrow={BACK}
        title={order.supplier_name}
        description={`${order.number}. Change only what differs.`}
      />
      {latest.revision !== order.revision && !isSending && (
        <Notice
          tone="warn"
          className="max-w-3xl"
          action={<Button onClick={() => setOrder(latest)}>Start again</Button>}
        >
          This order has been changed or received since you opened it.
        </Notice>
      )}
      {allows(order.status, 'receive') ? (
        <ReceiveForm
          key={order.revision}
          catalogue={catalogue}
          start={{ ...BLANK, supplier_id: order.supplier_id, lines }}
          isOrdered
          send={(body, headers) => {
            setSending(true);
            return api
              .call(receiveGoods, { body: { ...body, order_id: order.id, order_revision: order.revision }, headers })
              .catch((error) => {
                setSending(false);
                throw error;
              });
          }}
        />
      ) : (
        <Notice>This order is marked “{STATE_NAMES[order.status]}”, so nothing more is expected on it.</Notice>
      )}
    </>
  );
}

export function ReceivePage({ orderId }: { orderId: string | undefined }): ReactElement {
  const loading = useCatalogue();
  const order = useData(getPurchaseOrder, { params: { id: orderId ?? '' } }, { enabled: orderId !== undefined });
  return (
    <Loaded query={loading}>
      {(catalogue) =>
        orderId ? (
          <Loaded query={order}>{(latest) => <AgainstOrder latest={latest} catalogue={catalogue} />}</Loaded>
        ) : (
          <>
            <PageHeader eyebrow={BACK} title="Receive without an order" />
            <ReceiveForm
              catalogue={catalogue}
              start={BLANK}
              isOrdered={false}
              send={(body, headers) => api.call(receiveGoods, { body, headers })}
            />
          </>
        )
      }
    </Loaded>
  );
}

function Correction({ delivery, catalogue }: { delivery: SupplierDeliveryView; catalogue: Catalogue }): ReactElement {
  const { id, number, supplier_id, reference, date } = delivery;
  const lines = delivery.lines.flatMap((saved) =>
    savedLine(catalogue.ingredients, saved).map((line) => ({
      ...line,
      batch: saved.batch ?? '',
      expires_on: saved.expires_on ?? '',
      place_id: catalogue.places.some((place) => place.id === saved.place_id) ? saved.place_id : '',
    })),
  );
  return (
    <>
      <PageHeader
        eyebrow={<BackLink to={`/purchasing/deliveries/${id}`}>{number}</BackLink>}
        title={`Correct ${number}`}
        description="It is reversed, and a new delivery takes its place. Both stay on record."
      />
      <ReceiveForm
        catalogue={catalogue}
        start={{ supplier_id: supplier_id ?? '', lines, reference, date, reason: '' }}
        isOrdered={delivery.order_id !== null}
        send={(body, headers) => api.call(correctSupplierDelivery, { params: { id }, body, headers })}
      />
    </>
  );
}

export function CorrectPage({ id }: { id: string }): ReactElement {
  const [loading, query] = [useCatalogue(), useData(getSupplierDelivery, { params: { id } })];
  return (
    <Loaded query={loading}>
      {(catalogue) => (
        <Loaded query={query}>{(delivery) => <Correction delivery={delivery} catalogue={catalogue} />}</Loaded>
      )}
    </Loaded>
  );
}
