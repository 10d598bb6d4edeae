import { CircleCheck } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { Button, buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Remarks } from '../../ui/import/remarks.tsx';

interface ImportResultProps {
  title: string;
  description: string;
  result: { skipped: { row: number; reason: string }[]; skipped_count: number };
  /** Where what came in can be seen. */
  next: { to: string; label: string } | null;
  onAgain: () => void;
}

export function ImportResult({ title, description, result, next, onAgain }: ImportResultProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone.
  useEffect(() => frame.current?.focus(), []);
  const actions = (
    <>
      <Button onClick={onAgain}>Import another file</Button>
      {next && (
        <Link to={next.to} className={buttonClass({ variant: 'primary' })}>
          {next.label}
        </Link>
      )}
    </>
  );
  return (
    <div ref={frame} role="status" tabIndex={-1} className="grid grid-cols-1 gap-4 outline-none">
      <EmptyState icon={CircleCheck} tone="ok" title={title} description={description} action={actions} />
      <Remarks isDone skipped={result.skipped} skippedCount={result.skipped_count} warnings={[]} />
    </div>
  );
}
