import { Check, Mail, PackageCheck, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { allows } from '../../../domain/purchasing/order-state.ts';
import {
  cancelPurchaseOrder,
  closePurchaseOrder,
  downloadPurchaseOrder,
  type PurchaseOrderView,
  sendPurchaseOrder,
} from '../../../protocol/routes/purchase-orders.ts';
import { getSupplier } from '../../../protocol/routes/suppliers.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { useCan } from '../../platform/office.ts';
import { useAction, useChange, useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { useOnceHeaders } from './catalogue.ts';
import { Go } from './heading.tsx';

const OUTCOMES = {
  queued: 'The order is on its way by email',
  held: 'This server has no mail relay set up, so the email is waiting. Send the PDF yourself',
  none: 'Marked as sent. A demo restaurant sends no email',
};

const ENDINGS = {
  close: {
    endpoint: closePurchaseOrder,
    label: 'Close short',
    description: 'What has not come is no longer expected, and is suggested again.',
  },
  cancel: {
    endpoint: cancelPurchaseOrder,
    label: 'Cancel order',
    description: 'The supplier is not told, so tell them yourself if they have it.',
  },
};

interface DialogProps {
  order: PurchaseOrderView;
  onClose: () => void;
}

function MailDialog({ order, email, onClose }: DialogProps & { email: string }): ReactElement {
  const headers = useOnceHeaders();
  const [again] = useState(order.mailed_to !== null);
  const send = useAction(sendPurchaseOrder, {
    onSuccess: ({ mail }) => {
      toast(OUTCOMES[mail]);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={`Email ${order.number}${again ? ' again' : ''}?`}
      description={`It goes to ${email} with the PDF attached, and replies come to you.`}
      confirmLabel="Send"
      busy={send.isPending}
      error={send.error?.message}
      onConfirm={() => send.mutate({ params: { id: order.id }, body: { by: 'email', again }, headers })}
      onClose={onClose}
    />
  );
}

function EndDialog({ order, act, onClose }: DialogProps & { act: keyof typeof ENDINGS }): ReactElement {
  const { endpoint, label, description } = ENDINGS[act];
  const end = useChange(() => api.call(endpoint, { params: { id: order.id } }), { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title={`${label}: ${order.number}`}
      description={description}
      confirmLabel={label}
      cancelLabel="Keep it open"
      busy={end.isPending}
      error={end.error?.message}
      onConfirm={() => end.mutate(undefined)}
      onClose={onClose}
    />
  );
}

export function OrderActions({ order }: { order: PurchaseOrderView }): ReactElement {
  const { id, status } = order;
  const [canManage, canRecord] = [useCan('purchasing.manage'), useCan('stock.record')];
  const email = useData(getSupplier, { params: { id: order.supplier_id } }).data?.email;
  const [task, setTask] = useState<'mail' | 'close' | 'cancel' | null>(null);
  const close = (): void => setTask(null);
  const mark = useAction(sendPurchaseOrder, { onError: ({ message }) => toast.error(message) });
  const isDraft = status === 'draft';
  return (
    <div className="flex flex-wrap gap-2">
      {canManage && allows(status, 'send') && email && (
        <Button variant={isDraft ? 'primary' : 'secondary'} icon={Mail} onClick={() => setTask('mail')}>
          {order.mailed_to ? 'Email again' : 'Email'}
        </Button>
      )}
      {canManage && isDraft && (
        <Button
          icon={Check}
          busy={mark.isPending}
          onClick={() => mark.mutate({ params: { id }, body: { by: 'hand' } })}
        >
          Mark as sent
        </Button>
      )}
      {canRecord && allows(status, 'receive') && (
        <Go primary={!isDraft} to={`receive/${id}`} icon={PackageCheck}>
          Receive
        </Go>
      )}
      <DownloadButton open={() => api.open(downloadPurchaseOrder, { params: { id } })}>PDF</DownloadButton>
      {canManage && allows(status, 'edit') && (
        <Go to={`draft/${id}`} icon={Pencil}>
          Edit
        </Go>
      )}
      {canRecord && allows(status, 'close') && <Button onClick={() => setTask('close')}>Close short</Button>}
      {canManage && allows(status, 'cancel') && <Button onClick={() => setTask('cancel')}>Cancel order</Button>}
      {task === 'mail' && email && <MailDialog order={order} email={email} onClose={close} />}
      {task && task !== 'mail' && <EndDialog order={order} act={task} onClose={close} />}
    </div>
  );
}
