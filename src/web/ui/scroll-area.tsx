import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';

interface ScrollAreaProps {
  label?: string;
  className?: string;
  children: ReactNode;
}

/** A tab stop only while it overflows, so that arrow keys can scroll it without every table costing a key press. */
export function ScrollArea({ label, className, children }: ScrollAreaProps): ReactElement {
  const area = useRef<HTMLElement>(null);
  const [overflows, setOverflows] = useState(false);

  // After every render, since the children to watch may have been replaced.
  useEffect(() => {
    const element = area.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setOverflows(element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight),
    );
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => observer.disconnect();
  });

  return (
    <section
      ref={area}
      aria-label={overflows ? label : undefined}
      tabIndex={overflows ? 0 : undefined}
      className={clsx('relative overflow-auto -outline-offset-2', className)}
    >
      {children}
    </section>
  );
}
