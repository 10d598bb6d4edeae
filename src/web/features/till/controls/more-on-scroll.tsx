import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';

/** Goes last in a scrolling element, so that a long list is drawn only as far as someone scrolls. */
export function MoreOnScroll({ onReached }: { onReached: () => void }): ReactElement {
  const end = useRef<HTMLDivElement>(null);
  const reached = useEffectEvent(onReached);
  useEffect(() => {
    if (!end.current) return;
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && reached(), {
      root: end.current.parentElement,
      rootMargin: '600px',
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  return <div ref={end} className="h-px" />;
}
