import { clsx } from 'clsx';
import { CalendarCheck, CalendarPlus, CalendarX } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import type { GuestBooking } from '../../../protocol/routes/guest-booking.ts';
import { publicApi } from '../../platform/api.ts';
import { useAnswer, useSubmission } from '../../platform/use-answer.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SOFT } from '../../ui/tone.ts';
import { CALENDAR, CANCEL, VIEW } from './endpoints.ts';
import { Frame, Unloaded } from './frame.tsx';
import { guestsInWords } from './pickers.tsx';

const MISSING = {
  title: 'We cannot find that booking',
  description: 'The link may be incomplete, or too old. Please call the restaurant.',
};

const HEADINGS: Record<GuestBooking['status'], string> = {
  booked: 'Your table is booked',
  seated: 'Enjoy your meal',
  completed: 'Thank you for coming',
  cancelled: 'This booking is cancelled',
  no_show: 'We missed you',
};

const CONFIRMATIONS = {
  email: 'A confirmation is on its way by email.',
  sms: 'A confirmation is on its way by SMS.',
  nothing: "Keep this page's address: it is your way back to this booking.",
};

function Summary({ booking }: { booking: GuestBooking }): ReactElement {
  const isOff = booking.status === 'cancelled' || booking.status === 'no_show';
  const Icon = isOff ? CalendarX : CalendarCheck;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="grid justify-items-center gap-1 pt-3 text-center">
      <span className={clsx('mb-3 grid size-16 place-items-center rounded-full', SOFT[isOff ? 'neutral' : 'ok'])}>
        <Icon aria-hidden className="size-7" />
      </span>
      <h2 ref={heading} tabIndex={-1} className="text-2xl outline-none">
        {HEADINGS[booking.status]}
      </h2>
      <p className={clsx('mt-2 text-xl font-semibold', isOff && 'text-muted line-through')}>
        {booking.day}, {booking.time}
      </p>
      <p className="text-muted">{guestsInWords(booking.party_size)}</p>
    </div>
  );
}

function Cancelling({ token, onCancelled }: { token: string; onCancelled: () => void }): ReactElement {
  const [asking, setAsking] = useState(false);
  const { submit, busy, error } = useSubmission(() => publicApi.call(CANCEL, { params: { token } }).then(onCancelled));
  return (
    <>
      {/* The same button both asks and backs out, so that a double tap cancels nothing. */}
      <Button
        variant={asking ? 'secondary' : 'ghost'}
        className={clsx(!asking && 'text-danger')}
        onClick={() => setAsking(!asking)}
      >
        {asking ? 'Keep my table' : 'Cancel booking'}
      </Button>
      {asking && (
        <Button variant="danger" busy={busy} onClick={() => submit(null)}>
          Yes, cancel it
        </Button>
      )}
      {error && <Notice tone="danger">{error.message}</Notice>}
    </>
  );
}

interface OwnBookingPageProps {
  token: string;
  /** Only just after it was made. */
  confirmedBy?: keyof typeof CONFIRMATIONS;
}

export function OwnBookingPage({ token, confirmedBy }: OwnBookingPageProps): ReactElement {
  const answer = useAnswer(useCallback(() => publicApi.call(VIEW, { params: { token } }), [token]));
  const booking = answer.data;
  if (!booking) return <Unloaded answer={answer} missing={MISSING} />;
  const isBooked = booking.status === 'booked';
  return (
    <Frame place={booking.restaurant} title="Your booking">
      <meta name="robots" content="noindex" />
      <Summary booking={booking} />
      {isBooked && confirmedBy && <Notice tone="neutral">{CONFIRMATIONS[confirmedBy]}</Notice>}
      <div className="grid gap-2 empty:hidden">
        {isBooked && (
          <a href={CALENDAR.path.replace(':token', token)} className={buttonClass({ variant: 'primary' })}>
            <CalendarPlus aria-hidden className="size-5" />
            Add to calendar
          </a>
        )}
        {booking.can_cancel && <Cancelling token={token} onCancelled={answer.refetch} />}
        {!isBooked && booking.booking_path && (
          <a href={booking.booking_path} className={buttonClass({ variant: 'primary' })}>
            Book another table
          </a>
        )}
      </div>
    </Frame>
  );
}
