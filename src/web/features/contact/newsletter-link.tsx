import { CircleCheck, Link2Off, type LucideIcon, MailCheck, MailX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { publicApi } from '../../platform/api.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Plate } from '../../ui/site/icon-card.tsx';
import { LinkButton } from '../../ui/site/link-button.tsx';
import { CONFIRM, UNSUBSCRIBE } from './calls.ts';
import { takeFocus } from './focus.ts';
import { NewsletterBox } from './newsletter-box.tsx';
import { useSending } from './use-sending.ts';

const ACTIONS = {
  confirm: {
    endpoint: CONFIRM,
    icon: MailCheck,
    asking: { title: 'One more step', text: 'Confirm that you would like our newsletter at this address.' },
    button: 'Confirm subscription',
    done: { title: 'You are subscribed', text: 'Every newsletter has a link that unsubscribes you.' },
    unknown: 'It has expired, or was not copied whole. Enter your address for a new one.',
  },
  unsubscribe: {
    endpoint: UNSUBSCRIBE,
    icon: MailX,
    asking: { title: 'Leave the newsletter?', text: 'Mail about your account and its bills will still reach you.' },
    button: 'Unsubscribe',
    done: { title: 'You have been unsubscribed', text: 'We will send you no more newsletters.' },
    unknown: 'Your address is no longer on our list, or the link was not copied whole.',
  },
};
export type LinkAction = keyof typeof ACTIONS;

interface StepProps {
  icon: LucideIcon;
  title: string;
  text: string;
  isOutcome?: boolean;
  children: ReactNode;
}

export function Step({ icon, title, text, isOutcome, children }: StepProps): ReactElement {
  return (
    <>
      <Plate icon={icon} />
      <h2 ref={isOutcome ? takeFocus : undefined} tabIndex={-1} className="mt-5 text-3xl font-bold outline-none">
        {title}
      </h2>
      <p className="mt-2 mb-7 text-pretty text-muted">{text}</p>
      {children}
    </>
  );
}

/** Nothing happens until the button is pressed, because mail scanners open links and run their pages. */
export function NewsletterLink({ action, token }: { action: LinkAction; token: string }): ReactElement {
  const { endpoint, icon, asking, button, done, unknown } = ACTIONS[action];
  const { isSending, sent, error, send } = useSending<object>();
  const home = <LinkButton href="/">Back to Home</LinkButton>;

  if (sent) {
    return (
      <Step isOutcome icon={CircleCheck} {...done}>
        {home}
      </Step>
    );
  }
  if (error?.code === 'not_found') {
    return (
      <Step isOutcome icon={Link2Off} title="This link does not work" text={unknown}>
        {action === 'confirm' ? <NewsletterBox className="w-full" /> : home}
      </Step>
    );
  }
  return (
    <Step icon={icon} {...asking}>
      {error && (
        <Notice tone="danger" className="mb-4 text-left">
          {error.message}
        </Notice>
      )}
      <Button
        variant="primary"
        size="touch"
        busy={isSending}
        onClick={() => send(publicApi.call(endpoint, { params: { token } }))}
      >
        {button}
      </Button>
    </Step>
  );
}
