import { clsx } from 'clsx';
import { Pause, Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import type { Slides } from './use-slides.ts';

interface StackProps<Slide> {
  slides: readonly Slide[];
  current: number;
  children: (slide: Slide, index: number) => ReactNode;
}

/** The slides lie on one another, so that the page does not jump as they change. */
export function Stack<Slide extends { title: string }>({ slides, current, children }: StackProps<Slide>): ReactElement {
  return (
    <div className="grid">
      {slides.map((slide, index) => (
        <div
          key={slide.title}
          aria-hidden={index !== current}
          className={clsx('col-start-1 row-start-1', index === current ? 'animate-fade' : 'invisible')}
        >
          {children(slide, index)}
        </div>
      ))}
    </div>
  );
}

export function PauseButton({ isPlaying, togglePlaying }: Slides): ReactElement {
  return <IconButton label={isPlaying ? 'Pause' : 'Play'} icon={isPlaying ? Pause : Play} onClick={togglePlaying} />;
}
