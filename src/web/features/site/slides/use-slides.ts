import { useEffect, useState } from 'react';

const ADVANCE_MS = 5_000;

export interface Slides {
  current: number;
  isPlaying: boolean;
  /** Wraps at both ends. */
  show: (index: number) => void;
  togglePlaying: () => void;
}

/** Moves on by itself, unless the reader has asked for less motion. Each slide gets its full time, however it was reached. */
export function useSlides(count: number): Slides {
  const [current, setCurrent] = useState(0);
  const [isPlaying, setPlaying] = useState(true);

  useEffect(() => {
    const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
    const follow = (): void => setPlaying(!lessMotion.matches);
    if (lessMotion.matches) follow();
    lessMotion.addEventListener('change', follow);
    return () => lessMotion.removeEventListener('change', follow);
  }, []);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setCurrent((current + 1) % count), ADVANCE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, current, count]);

  return {
    current,
    isPlaying,
    show: (index) => setCurrent((index + count) % count),
    togglePlaying: () => setPlaying(!isPlaying),
  };
}
