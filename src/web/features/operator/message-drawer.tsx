import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  type ContactMessageView,
  deleteContactMessage,
  replyToContactMessage,
  updateContactMessage,
} from '../../../protocol/routes/operator-enquiries.ts';
import { useForm } from '../../platform/form.ts';
import { useAction } from '../../platform/queries.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { api } from '../../platform/session.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Drawer } from '../../ui/drawer.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { TextArea } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { NoSmtpNotice } from './no-smtp-notice.tsx';

const QUOTED = 'rounded-control bg-sunken p-3 whitespace-pre-wrap wrap-anywhere';

function Correspondence({ email, phone, company, created_at, message, replies }: ContactMessageView): ReactElement {
  return (
    <>
      <DescriptionList>
        <DescriptionRow label="Email">{email}</DescriptionRow>
        <DescriptionRow label="Phone">{phone}</DescriptionRow>
        {company && <DescriptionRow label="Company">{company}</DescriptionRow>}
        <DescriptionRow label="Received">
          <LocalTime instant={created_at} />
        </DescriptionRow>
      </DescriptionList>
      <p className={QUOTED}>{message}</p>
      {replies.map((reply) => (
        <div key={reply.id} className="grid gap-1 pl-6">
          <p className="text-xs text-muted wrap-anywhere">
            {reply.operator_email} replied, <LocalTime instant={reply.created_at} />
          </p>
          <p className={QUOTED}>{reply.text}</p>
        </div>
      ))}
    </>
  );
}

export function MessageDrawer({
  message,
  onClose,
}: {
  message: ContactMessageView;
  onClose: () => void;
}): ReactElement {
  const params = { id: message.id };
  const [isRemoving, setRemoving] = useState(false);
  const reply = useAction(replyToContactMessage, {
    onSuccess: () => {
      toast.success('Your reply is in the outbox');
      onClose();
    },
  });
  const mark = useAction(updateContactMessage, { onSuccess: onClose, onError: (error) => toast.error(error.message) });
  const form = useForm({ text: '' }, reply.error);

  const footer = (
    <>
      <IconButton icon={Trash2} label="Remove message" onClick={() => setRemoving(true)} className="mr-auto grow-0!" />
      <Button busy={mark.isPending} onClick={() => mark.mutate({ params, body: { handled: !message.handled } })}>
        {message.handled ? 'Open again' : 'Mark handled'}
      </Button>
      <Button type="submit" variant="primary" busy={reply.isPending}>
        Send reply
      </Button>
    </>
  );
  return (
    <Drawer
      title={message.name}
      description={message.inquiry_type}
      onClose={onClose}
      onSubmit={() => reply.mutate({ params, body: form.values })}
      footer={footer}
    >
      <div className="grid gap-4">
        <Correspondence {...message} />
        <TextArea
          label="Reply"
          rows={5}
          hint="It goes by email, and marks the message handled."
          {...form.text('text')}
        />
        <FormFailure error={reply.error} />
        <NoSmtpNotice />
      </div>
      {isRemoving && (
        <RemoveDialog
          name={`${message.name}'s message`}
          description="It is deleted for good, with any replies."
          remove={() => api.call(deleteContactMessage, { params }).then(onClose)}
          onClose={() => setRemoving(false)}
        />
      )}
    </Drawer>
  );
}
