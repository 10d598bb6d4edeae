import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const SIZES = { sm: 'text-lg', md: 'text-[1.375rem]', lg: 'text-4xl' };

interface LogoProps {
  size?: keyof typeof SIZES;
  markOnly?: boolean;
  className?: string;
}

/** Three people in a row behind one long platter. The wordmark takes the colour of the text around it. */
export function Logo({ size = 'md', markOnly = false, className }: LogoProps): ReactElement {
  return (
    <span className={clsx('inline-flex items-center gap-[0.4em] align-middle', SIZES[size], className)}>
      <svg viewBox="0 0 32 32" aria-hidden="true" className="size-[1.4em] shrink-0">
        <rect width="32" height="32" rx="9" fill="#c2470a" />
        <g fill="#fff8ec">
          <circle cx="8.4" cy="9.8" r="2.3" />
          <circle cx="16" cy="9.8" r="2.3" />
          <circle cx="23.6" cy="9.8" r="2.3" />
          <path d="M5.2 19.5v-3a3.2 3.2 0 0 1 6.4 0v3Zm7.6 0v-3a3.2 3.2 0 0 1 6.4 0v3Zm7.6 0v-3a3.2 3.2 0 0 1 6.4 0v3Z" />
        </g>
        <path d="M5.2 21h21.6c-1.4 3-4 4.2-7 4.2h-7.6c-3 0-5.6-1.2-7-4.2Z" fill="#ffd27a" />
      </svg>
      <span className={markOnly ? 'sr-only' : 'font-display leading-none font-bold tracking-tight'}>Pangat</span>
    </span>
  );
}
