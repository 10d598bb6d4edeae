import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Notice } from './notice.tsx';

/** Goes inside a form. Takes the keyboard to the first field at fault, or else says what went wrong itself. */
export function FormFailure({ error, className }: { error: Error | null; className?: string }): ReactElement {
  const anchor = useRef<HTMLDivElement>(null);
  const [unclaimed, setUnclaimed] = useState<Error | null>(null);

  useEffect(() => {
    const field = error && anchor.current?.closest('form')?.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.focus();
    setUnclaimed(field ? null : error);
  }, [error]);

  useEffect(() => {
    if (unclaimed) anchor.current?.scrollIntoView({ block: 'nearest' });
  }, [unclaimed]);

  return (
    <div ref={anchor} hidden={!unclaimed} className={className}>
      {unclaimed && <Notice tone="danger">{unclaimed.message}</Notice>}
    </div>
  );
}
