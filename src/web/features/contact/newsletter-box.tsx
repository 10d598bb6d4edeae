import { clsx } from 'clsx';
import { type FormEvent, type ReactElement, useState } from 'react';
import { emailFault } from '../../../domain/enquiries/contact.ts';
import { publicApi } from '../../platform/api.ts';
import { useIsLive } from '../../platform/use-is-live.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { SUBSCRIBE } from './calls.ts';
import { useSending } from './use-sending.ts';

export function NewsletterBox({ className }: { className?: string }): ReactElement {
  const { isSending, sent, error, send, reset } = useSending<{ email: string }>();
  const [fault, setFault] = useState<string | null>(null);
  const isLive = useIsLive();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const email = String(new FormData(event.currentTarget).get('newsletter')).trim();
    const found = emailFault(email);
    setFault(found);
    if (!found) send(publicApi.call(SUBSCRIBE, { body: { email } }));
  }

  function edited(): void {
    setFault(null);
    if (!isSending) reset();
  }

  return (
    <form noValidate aria-label="Newsletter" onSubmit={submit} className={clsx('text-left', className)}>
      <div className="flex flex-wrap items-start gap-2">
        <TextField
          label="Your email, for the newsletter"
          hideLabel
          name="newsletter"
          type="email"
          autoComplete="email"
          placeholder="Your email address"
          size="touch"
          error={fault ?? error?.message}
          onChange={edited}
          className="grow-999 basis-44"
        />
        <Button type="submit" variant="primary" size="touch" busy={isSending} disabled={!isLive} className="grow">
          Subscribe
        </Button>
      </div>
      <p role="status" className="text-sm font-medium wrap-break-word text-ok not-empty:mt-2">
        {sent && `Almost there. Open the link that we have sent to ${sent.email} to confirm.`}
      </p>
    </form>
  );
}
