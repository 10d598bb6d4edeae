import { CircleCheck } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { CONTACT_THANKS } from '../../../domain/enquiries/contact.ts';
import { Button } from '../../ui/button.tsx';
import { Plate } from '../../ui/site/icon-card.tsx';
import { LinkButton } from '../../ui/site/link-button.tsx';
import { takeFocus } from './focus.ts';

const SHOWN_FOR_MS = 5_000;

export function MessageSent({ onDone }: { onDone(): void }): ReactElement {
  const done = useEffectEvent(onDone);
  useEffect(() => {
    const timer = setTimeout(() => done(), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div role="status" className="flex min-h-136 flex-col items-center justify-center text-center">
      <Plate icon={CircleCheck} />
      <h2 ref={takeFocus} tabIndex={-1} className="mt-5 text-4xl font-bold outline-none">
        Message Sent!
      </h2>
      <p className="mt-3 max-w-sm text-lg text-pretty text-muted">{CONTACT_THANKS}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">
        <LinkButton href="/" variant="primary">
          Back to Home
        </LinkButton>
        <Button size="touch" onClick={onDone}>
          Send Another Message
        </Button>
      </div>
    </div>
  );
}
