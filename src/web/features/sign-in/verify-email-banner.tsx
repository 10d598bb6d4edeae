import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { getVerification, resendVerification } from '../../../protocol/routes/auth.ts';
import { useUser } from '../../platform/office.ts';
import { useAction, useData } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';

/** Holds the address that was put off, for as long as the tab is open. */
const PUT_OFF_KEY = 'emailConfirmationPutOff';

/** Says nothing where no link could arrive: in a demo, or on a server with no SMTP. */
export function VerifyEmailBanner(): ReactElement | null {
  const { email, emailVerified, demo } = useUser();
  const [putOff, setPutOff] = useState(() => sessionStorage.getItem(PUT_OFF_KEY));
  const mayAsk = !emailVerified && !demo && putOff !== email;
  const verification = useData(getVerification, {}, { enabled: mayAsk }).data;
  const resend = useAction(resendVerification, {
    onSuccess: ({ verified }) =>
      toast.success(verified ? 'Your email is already confirmed' : `A link is on its way to ${email}`),
    onError: ({ message }) => toast.error(message),
  });
  if (!mayAsk || !verification?.sendsMail || verification.verified) return null;

  function putItOff(): void {
    sessionStorage.setItem(PUT_OFF_KEY, email);
    setPutOff(email);
  }

  const actions = (
    <>
      <Button size="sm" busy={resend.isPending} onClick={() => resend.mutate({})}>
        {verification.linkSent ? 'Send it again' : 'Send a link'}
      </Button>
      <Button size="sm" variant="ghost" onClick={putItOff}>
        Not now
      </Button>
    </>
  );
  return (
    <Notice banner icon={MailCheck} action={actions} className="print:hidden">
      {verification.linkSent ? 'Confirm your email with the link sent to ' : 'Please confirm your email, '}
      <span className="font-semibold wrap-anywhere">{email}</span>.
    </Notice>
  );
}
