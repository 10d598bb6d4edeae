import { clsx } from 'clsx';
import { ExternalLink } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useIsLive } from '../../platform/use-is-live.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { CheckList } from '../../ui/site/check-list.tsx';
import { Plate, SITE_CARD } from '../../ui/site/icon-card.tsx';
import type { Tour } from './tours.ts';
import type { Launch } from './use-launch.ts';
import { WAITING_TEXT } from './waiting-tab.tsx';

const PROGRESS = {
  opening: WAITING_TEXT,
  opened: 'Your demo restaurant has opened.',
  closed: 'Your demo restaurant is ready, but its tab was closed. Try it again.',
};

interface TourCardProps {
  tour: Tour;
  isSelected: boolean;
  /** The latest, whichever card began it. */
  launch: Launch | null;
  onSelect(): void;
  onTry(): void;
}

export function TourCard({ tour, isSelected, launch, onSelect, onTry }: TourCardProps): ReactElement {
  const id = useId();
  const isLive = useIsLive();
  const own = launch?.tour === tour ? launch : null;
  return (
    <article
      className={clsx(
        SITE_CARD,
        'relative row-span-2 grid grid-cols-1 grid-rows-subgrid gap-y-0 transition-shadow',
        isSelected ? 'border-brand ring-1 ring-brand' : 'hover:shadow-raised',
      )}
    >
      <div>
        <div className="flex items-start justify-between">
          <Plate icon={tour.icon} />
          <input
            id={id}
            type="radio"
            name="tour"
            checked={isSelected}
            onChange={onSelect}
            className="size-5 accent-brand"
          />
        </div>
        <h3 className="mt-5 text-[1.375rem]/7">
          {/* Stretched, so that a press anywhere on the card selects it. */}
          <label htmlFor={id} className="cursor-pointer after:absolute after:inset-0">
            {tour.name}
          </label>
        </h3>
        <p className="mt-2 text-muted">{tour.description}</p>
        <CheckList items={tour.features} className="mt-5 mb-7" />
      </div>
      <div className="relative grid grid-cols-1 content-start">
        <Button
          variant={isSelected ? 'primary' : 'secondary'}
          size="touch"
          icon={ExternalLink}
          busy={own?.step === 'opening'}
          disabled={!isLive || (launch?.step === 'opening' && !own)}
          onClick={onTry}
        >
          {own?.step === 'opening' ? 'Loading demo...' : `Try ${tour.name}`}
        </Button>
        <p role="status" className="text-center text-sm text-muted not-empty:mt-3">
          {own && own.step !== 'failed' && PROGRESS[own.step]}
        </p>
        {own?.step === 'failed' && (
          <Notice tone="danger" className="mt-3">
            {own.message}
          </Notice>
        )}
      </div>
    </article>
  );
}
