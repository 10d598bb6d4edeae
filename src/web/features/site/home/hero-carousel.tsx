import type { ReactElement } from 'react';
import { Device, Picture } from '../../../ui/site/screenshot.tsx';
import { PauseButton, Stack } from '../slides/slide-parts.tsx';
import { useSlides } from '../slides/use-slides.ts';

const SCREENS = [
  { title: 'Till', picture: 'till' },
  { title: 'Kitchen', picture: 'kitchen' },
  { title: 'Office', picture: 'dashboard' },
] as const;

export function HeroCarousel({ className }: { className?: string }): ReactElement {
  const slides = useSlides(SCREENS.length);
  return (
    <section aria-roledescription="carousel" aria-label="Pangat's screens" className={className}>
      <Device shape="wide">
        <Stack slides={SCREENS} current={slides.current}>
          {({ picture }, index) => <Picture name={picture} first={index === 0} />}
        </Stack>
      </Device>
      <div className="relative mt-5 flex items-center justify-center gap-1">
        {SCREENS.map(({ title }, index) => (
          <button
            key={title}
            type="button"
            aria-current={index === slides.current}
            onClick={() => slides.show(index)}
            className="rounded-full px-4 py-2 text-sm font-semibold text-muted hover:text-ink aria-[current=true]:bg-raised aria-[current=true]:text-brand"
          >
            {title}
          </button>
        ))}
        <PauseButton {...slides} />
      </div>
    </section>
  );
}
