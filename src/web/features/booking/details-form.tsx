import { type ComponentProps, type ReactElement, useEffect, useRef } from 'react';
import type { BookingMade, BookingOffer, BookingRequest, GuestSlot } from '../../../protocol/routes/guest-booking.ts';
import { publicApi } from '../../platform/api.ts';
import { useSubmission } from '../../platform/use-answer.ts';
import { Button } from '../../ui/button.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { BOOK, type OutletParams } from './endpoints.ts';
import { guestsInWords, SlotButtons } from './pickers.tsx';

export const NO_DETAILS = { customer_name: '', phone: '', email: '', note: '' };
type Details = typeof NO_DETAILS;

interface DetailsFormProps {
  params: OutletParams;
  offer: BookingOffer;
  slot: GuestSlot;
  partySize: number;
  /** Kept by the page, so that going back for another time loses no typing. */
  details: Details;
  onDetails: (details: Details) => void;
  onSlot: (slot: GuestSlot | null) => void;
  onBooked: (made: BookingMade) => void;
}

function emailHint({ confirms_by: channels }: BookingOffer): string | undefined {
  if (!channels.includes('email')) return undefined;
  return `For your confirmation and a reminder.${channels.includes('sms') ? ' Without it, we text you.' : ''}`;
}

export function DetailsForm(props: DetailsFormProps): ReactElement {
  const { params, offer, slot, partySize, details, onDetails, onSlot, onBooked } = props;
  const { submit, busy, error } = useSubmission((body: BookingRequest, key) =>
    publicApi.call(BOOK, { params, body, headers: { 'Idempotency-Key': key } }).then(onBooked),
  );
  const others = error?.code === 'slot_taken' ? (error.data.slots as GuestSlot[]) : null;
  const summary = useRef<HTMLHeadingElement>(null);
  const alternatives = useRef<HTMLDivElement>(null);
  // What was pressed has gone, so the keyboard and a phone's screen are brought to what took its place.
  useEffect(() => (others ? alternatives : summary).current?.focus(), [others]);

  const field = (name: keyof Details): Pick<ComponentProps<typeof TextField>, 'value' | 'error' | 'onChange'> => ({
    value: details[name],
    error: error?.fields[name],
    onChange: ({ target }) => onDetails({ ...details, [name]: target.value }),
  });

  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const email = details.email.trim() || undefined;
        submit({ ...details, email, party_size: partySize, starts_at: slot.starts_at });
      }}
    >
      <div className="flex items-center justify-between gap-3 rounded-card bg-brand-soft py-3 pr-2 pl-4 text-on-brand-soft">
        <div>
          <h2 ref={summary} tabIndex={-1} className="scroll-mt-10 text-lg outline-none">
            {slot.day}, {slot.time}
          </h2>
          <p className="text-sm">{guestsInWords(partySize)}</p>
        </div>
        <Button variant="ghost" className="underline" onClick={() => onSlot(null)}>
          Change
        </Button>
      </div>
      {others && (
        <div ref={alternatives} tabIndex={-1} className="grid gap-3 outline-none">
          <Notice tone="warn" title={`Sorry, ${slot.time} has just gone`}>
            {others.length > 0 ? 'These times are the nearest.' : 'That day is now full. Please choose another.'}
          </Notice>
          <SlotButtons slots={others} onPick={onSlot} />
        </div>
      )}
      <TextField label="Name" autoComplete="name" required {...field('customer_name')} />
      <TextField label="Mobile number" type="tel" autoComplete="tel" required {...field('phone')} />
      <TextField
        label="Email (optional)"
        type="email"
        autoComplete="email"
        hint={emailHint(offer)}
        {...field('email')}
      />
      <TextField label="Note (optional)" placeholder="Allergies, a high chair, a birthday" {...field('note')} />
      <FormFailure error={others ? null : error} />
      <Button type="submit" variant="primary" busy={busy} disabled={others !== null}>
        Book the table
      </Button>
    </form>
  );
}
