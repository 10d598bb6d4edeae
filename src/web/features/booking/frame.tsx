import { CalendarX, MapPin, Phone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Place } from '../../../protocol/routes/guest-booking.ts';
import type { Answer } from '../../platform/use-answer.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';

export function PhoneLink({ phone, className = 'link' }: { phone: string; className?: string }): ReactElement {
  return (
    <a href={`tel:${phone.replace(/[^\d+]/g, '')}`} className={className}>
      {phone}
    </a>
  );
}

/** The restaurant's name over one card. */
export function Frame({ place, title, children }: { place: Place; title: string; children: ReactNode }): ReactElement {
  return (
    <main className="pb-10">
      <title>{`${title} · ${place.name}`}</title>
      <header className="bg-sidebar px-5 pt-9 pb-14 text-sidebar-ink sm:pt-14">
        <div className="mx-auto grid max-w-xl gap-2 sm:px-3">
          <p className="text-sm font-semibold tracking-widest text-sidebar-accent uppercase">{title}</p>
          <h1 className="text-4xl leading-tight wrap-anywhere sm:text-5xl">{place.name}</h1>
          {place.address && (
            <p className="flex gap-2 text-sm wrap-anywhere text-sidebar-muted">
              <MapPin aria-hidden className="mt-0.5 size-4 shrink-0" />
              {place.address}
            </p>
          )}
          {place.phone && (
            <p className="flex items-center gap-2 text-sm text-sidebar-muted">
              <Phone aria-hidden className="size-4 shrink-0" />
              <PhoneLink phone={place.phone} className="py-1 underline underline-offset-3" />
            </p>
          )}
        </div>
      </header>
      <div className="-mt-8 px-3">
        <div className="mx-auto grid max-w-xl grid-cols-1 gap-6 rounded-sheet border bg-surface p-4 shadow-raised sm:p-7">
          {children}
        </div>
      </div>
    </main>
  );
}

interface UnloadedProps {
  answer: Answer<unknown>;
  missing: { title: string; description: string };
}

/** A whole page that is loading, has failed or is not there. */
export function Unloaded({ answer, missing }: UnloadedProps): ReactElement {
  return (
    <main className="mx-auto max-w-xl px-5 py-16">
      {answer.error?.status === 404 ? (
        <EmptyState icon={CalendarX} {...missing} />
      ) : (
        <Loaded query={answer}>{() => null}</Loaded>
      )}
    </main>
  );
}
