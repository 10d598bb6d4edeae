import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const SIZES = { sm: 'text-lg', md: 'text-[1.375rem]', lg: 'text-4xl' };

interface LogoProps {
  size?: keyof typeof SIZES;
  markOnly?: boolean;
  className?: string;
}

/** Three people in a row behind one dish. The wordmark takes the colour of the text around it. */
export function Logo({ size = 'md', markOnly = false, className }: LogoProps): ReactElement {
  return (
    <span className={clsx('inline-flex items-center gap-[0.4em] align-middle', SIZES[size], className)}>
      <svg viewBox="0 0 32 32" aria-hidden="true" className="size-[1.4em] shrink-0">
        <rect width="32" height="32" rx="9" fill="#c2470a" />
        <g fill="#fff8ec">
          <circle cx="8.5" cy="11" r="2.75" />
          <circle cx="16" cy="9.5" r="2.75" />
          <circle cx="23.5" cy="11" r="2.75" />
        </g>
        <path d="M5.5 16.5h21c-.9 5.3-5 8.5-10.5 8.5s-9.6-3.2-10.5-8.5Z" fill="#ffd27a" />
      </svg>
      <span className={markOnly ? 'sr-only' : 'font-display leading-none font-bold tracking-tight'}>Pangat</span>
    </span>
  );
}
