import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { Heading } from '../../../ui/site/heading.tsx';
import { Device, Picture } from '../../../ui/site/screenshot.tsx';
import { Section } from '../../../ui/site/section.tsx';
import { PauseButton, Stack } from '../slides/slide-parts.tsx';
import { type Slides, useSlides } from '../slides/use-slides.ts';

const STEPS = [
  {
    time: '7:30 pm',
    title: 'The table sits down',
    text: 'Tap the table, tap the dishes, send. Each later round joins the same bill, from whichever till is nearest.',
    picture: 'tables',
  },
  {
    time: '7:32 pm',
    title: 'The kitchen gets to work',
    text: 'Every station sees its own tickets, oldest first. If a dish is voided, the screen sounds until a cook has seen it.',
    picture: 'kitchen',
  },
  {
    time: '8:40 pm',
    title: 'The bill is settled',
    text: 'Show a UPI code for the exact amount, or divide it into equal shares. The tax invoice takes the next number.',
    picture: 'payment',
  },
  {
    time: '11:15 pm',
    title: 'The day is closed',
    text: 'Count the drawer against the report, and close. What you print tonight is what your accountant reads next year.',
    picture: 'day-close',
  },
] as const;

function Controls(slides: Slides): ReactElement {
  const { current, show } = slides;
  return (
    <div className="mt-8 flex flex-wrap items-center gap-2">
      <IconButton
        label="Previous slide"
        icon={ChevronLeft}
        variant="secondary"
        size="touch"
        onClick={() => show(current - 1)}
      />
      <div className="flex">
        {STEPS.map(({ title }, index) => (
          <button
            key={title}
            type="button"
            aria-label={`Go to slide ${index + 1}`}
            aria-current={index === current}
            onClick={() => show(index)}
            className="group grid h-touch w-7 place-items-center rounded-control"
          >
            <span className="size-3 rounded-full border-2 border-line-strong group-aria-[current=true]:border-brand group-aria-[current=true]:bg-brand" />
          </button>
        ))}
      </div>
      <IconButton
        label="Next slide"
        icon={ChevronRight}
        variant="secondary"
        size="touch"
        onClick={() => show(current + 1)}
      />
      <PauseButton {...slides} />
    </div>
  );
}

export function ServiceSlider(): ReactElement {
  const slides = useSlides(STEPS.length);
  return (
    <Section aria-roledescription="carousel" aria-label="An evening with Pangat">
      <Heading eyebrow="An evening with Pangat" title="Follow one table from the door to the books" />
      <div className="mt-10 grid items-center gap-x-14 gap-y-10 sm:mt-14 lg:grid-cols-[1fr_21rem]">
        <Device shape="wide">
          <Stack slides={STEPS} current={slides.current}>
            {({ picture }) => <Picture name={picture} />}
          </Stack>
        </Device>
        <div>
          {/* Read aloud only when the reader is the one turning the slides. */}
          <div aria-live={slides.isPlaying ? 'off' : 'polite'}>
            <Stack slides={STEPS} current={slides.current}>
              {({ time, title, text }) => (
                <>
                  <p className="font-display text-xl font-bold text-brand">{time}</p>
                  <h3 className="mt-1 text-3xl font-bold">{title}</h3>
                  <p className="mt-3 text-lg text-muted">{text}</p>
                </>
              )}
            </Stack>
          </div>
          <Controls {...slides} />
        </div>
      </div>
    </Section>
  );
}
