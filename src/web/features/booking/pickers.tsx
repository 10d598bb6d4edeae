import { clsx } from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { dayInWords } from '../../../domain/outlet/time-in-words.ts';
import type { BookingOffer, GuestSlot } from '../../../protocol/routes/guest-booking.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { inputClass } from '../../ui/field.tsx';
import { PhoneLink } from './frame.tsx';

const DAYS_IN_STRIP = 14;

export function guestsInWords(partySize: number): string {
  return partySize === 1 ? '1 guest' : `${partySize} guests`;
}

interface PickerProps<Value> {
  offer: BookingOffer;
  value: Value;
  onChange: (value: Value) => void;
}

export function PartyPicker({ offer, value, onChange }: PickerProps<number>): ReactElement {
  const { max_party_size: most, restaurant } = offer;
  // At its end a button stays enabled, since disabling it would drop the keyboard's focus.
  const step = (by: number): void => onChange(Math.min(Math.max(value + by, 1), most));
  const look = { variant: 'secondary', className: 'aria-disabled:opacity-45' } as const;
  return (
    <section className="grid gap-2">
      <div className="flex items-center gap-2">
        <h2 className="mr-auto text-lg">Party</h2>
        <IconButton {...look} icon={Minus} label="Fewer guests" aria-disabled={value <= 1} onClick={() => step(-1)} />
        <output className="w-24 text-center font-semibold">{guestsInWords(value)}</output>
        <IconButton {...look} icon={Plus} label="More guests" aria-disabled={value >= most} onClick={() => step(1)} />
      </div>
      {value >= most && (
        <p className="text-sm text-muted">
          For more than {most}, please call {restaurant.phone ? <PhoneLink phone={restaurant.phone} /> : 'us'}.
        </p>
      )}
    </section>
  );
}

export function DatePicker({ offer, value, onChange }: PickerProps<string>): ReactElement {
  const { first_date: first, last_date: last } = offer;
  const strip = useRef<HTMLDivElement>(null);
  // A date is typed a part at a time, and is out of range on the way.
  const [typed, setTyped] = useState<string | null>(null);
  const start = value < addDays(first, DAYS_IN_STRIP) ? first : addDays(value, -2);
  const dates = Array.from({ length: DAYS_IN_STRIP }, (_, days) => addDays(start, days)).filter((date) => date <= last);
  useEffect(() => {
    strip.current?.querySelector(`[value="${value}"]`)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [value]);

  return (
    <section className="grid grid-cols-1 gap-2">
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-lg">Date</h2>
        <input
          type="date"
          aria-label="Another date"
          min={first}
          max={last}
          value={typed ?? value}
          onBlur={() => setTyped(null)}
          onChange={({ target }) => {
            const isOffered = target.value !== '' && target.validity.valid;
            setTyped(isOffered ? null : target.value);
            if (isOffered) onChange(target.value);
          }}
          className={inputClass('md', 'max-w-44')}
        />
      </div>
      <div ref={strip} role="radiogroup" aria-label="Date" className="-mx-1 flex gap-2 overflow-x-auto p-1">
        {dates.map((date) => {
          const [weekday, day, month] = dayInWords(date).split(' ');
          return (
            <label
              key={date}
              className={clsx(
                'relative grid w-15 shrink-0 rounded-card border py-2 text-center text-xs font-medium',
                date === value ? 'border-ink bg-ink text-canvas' : 'border-line-strong/50 hover:border-line-strong',
              )}
            >
              <input
                type="radio"
                name="date"
                value={date}
                aria-label={dayInWords(date)}
                checked={date === value}
                onChange={() => onChange(date)}
                className="absolute -inset-px cursor-pointer appearance-none rounded-card"
              />
              <span>{date === first ? 'Today' : weekday}</span>
              <span className="font-display text-xl font-semibold">{day}</span>
              <span>{month}</span>
            </label>
          );
        })}
      </div>
    </section>
  );
}

export function SlotButtons({
  slots,
  onPick,
}: {
  slots: GuestSlot[];
  onPick: (slot: GuestSlot) => void;
}): ReactElement {
  return (
    <div className="grid grid-cols-3 gap-2 sm:grid-cols-4">
      {slots.map((slot) => (
        <Button key={slot.starts_at} className="px-0!" onClick={() => onPick(slot)}>
          {slot.time}
        </Button>
      ))}
    </div>
  );
}
