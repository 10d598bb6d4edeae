import { type ReactElement, useRef } from 'react';
import { flushSync } from 'react-dom';
import { publicApi } from '../../platform/api.ts';
import { SITE_CARD } from '../../ui/site/icon-card.tsx';
import { SUBMIT } from './calls.ts';
import { ContactForm } from './contact-form.tsx';
import { MessageSent } from './message-sent.tsx';
import { useSending } from './use-sending.ts';

export function MessageCard(): ReactElement {
  const { isSending, sent, error, send, reset } = useSending<{ id: string }>();
  const card = useRef<HTMLDivElement>(null);

  function startAgain(): void {
    const hadFocus = card.current?.contains(document.activeElement);
    flushSync(reset);
    if (hadFocus) card.current?.querySelector('h2')?.focus({ preventScroll: true });
  }

  return (
    <div ref={card} id="message" className={SITE_CARD}>
      {sent ? (
        <MessageSent onDone={startAgain} />
      ) : (
        <>
          <h2 tabIndex={-1} className="text-3xl font-bold outline-none">
            Send us a Message
          </h2>
          <p className="mt-2 mb-7 text-muted">We reply within 24 hours. Fields marked * are required.</p>
          <ContactForm isSending={isSending} error={error} onSend={(body) => send(publicApi.call(SUBMIT, { body }))} />
          <p className="mt-4 text-center text-sm text-muted">
            Our{' '}
            <a href="/privacy" className="link">
              privacy policy
            </a>{' '}
            says how we keep what you send.
          </p>
        </>
      )}
    </div>
  );
}
