import { type ReactElement, useCallback, useState } from 'react';
import type { BookingMade, BookingOffer, GuestSlot } from '../../../protocol/routes/guest-booking.ts';
import { publicApi } from '../../platform/api.ts';
import { useAnswer } from '../../platform/use-answer.ts';
import { DetailsForm, NO_DETAILS } from './details-form.tsx';
import { OFFER, type OutletParams } from './endpoints.ts';
import { Frame, Unloaded } from './frame.tsx';
import { OpenTimes } from './open-times.tsx';
import { OwnBookingPage } from './own-booking-page.tsx';
import { DatePicker, PartyPicker } from './pickers.tsx';
import { useStep } from './use-step.ts';

const MISSING = {
  title: 'This restaurant is not taking bookings online',
  description: 'Check the address, or call the restaurant.',
};

interface StepsProps {
  params: OutletParams;
  offer: BookingOffer;
  onBooked: (made: BookingMade) => void;
}

function Steps({ params, offer, onBooked }: StepsProps): ReactElement {
  const [partySize, setPartySize] = useState(Math.min(2, offer.max_party_size));
  const [date, setDate] = useState(offer.first_date);
  const [slot, setSlot] = useStep<GuestSlot>();
  const [details, setDetails] = useState(NO_DETAILS);
  if (slot) {
    const chosen = { params, offer, slot, partySize, details };
    return <DetailsForm key={slot.starts_at} {...chosen} onDetails={setDetails} onSlot={setSlot} onBooked={onBooked} />;
  }
  return (
    <>
      <PartyPicker offer={offer} value={partySize} onChange={setPartySize} />
      <DatePicker offer={offer} value={date} onChange={setDate} />
      <OpenTimes params={params} date={date} partySize={partySize} onDate={setDate} onPick={setSlot} />
    </>
  );
}

export function BookingPage({ params }: { params: OutletParams }): ReactElement {
  const offer = useAnswer(useCallback(() => publicApi.call(OFFER, { params }), [params]));
  const [made, setMade] = useState<BookingMade | null>(null);

  function show(booking: BookingMade): void {
    // A reload or a bookmark now finds the booking, and not a form that would make another.
    history.replaceState(null, '', `/book/view?t=${booking.token}`);
    // Back leads to the booking page's address, which starts afresh.
    addEventListener('popstate', () => location.reload());
    setMade(booking);
  }

  if (made) return <OwnBookingPage token={made.token} confirmedBy={made.confirmed_by ?? 'nothing'} />;
  if (!offer.data) return <Unloaded answer={offer} missing={MISSING} />;
  return (
    <Frame place={offer.data.restaurant} title="Book a table">
      <Steps params={params} offer={offer.data} onBooked={show} />
    </Frame>
  );
}
