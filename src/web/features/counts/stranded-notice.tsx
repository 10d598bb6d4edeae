import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { startCount } from '../../../protocol/routes/counts.ts';
import { useAction } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { useOutbox } from './use-outbox.ts';
import { plural } from './words.ts';

/** Lines that reached the server only after their count was closed. They keep their moments, so they are still good. */
export function StrandedNotice(): ReactElement | null {
  const [{ lines }, outbox] = useOutbox();
  const navigate = useNavigate();
  const countId = lines.find(({ refused }) => refused?.isClosed)?.countId ?? '';
  const start = useAction(startCount, {
    onSuccess: ({ id }) => {
      outbox.rehome(countId, id);
      void navigate(`/counts/sheet/${id}`);
    },
    onError: ({ message }) => toast.error(message),
  });
  const stranded = lines.filter((line) => line.countId === countId && line.refused);
  if (stranded.length === 0) return null;
  return (
    <Notice
      tone="warn"
      title={`A count was closed before ${plural(stranded.length, 'line')} from this device reached it`}
      action={
        <>
          <Button busy={start.isPending} onClick={() => start.mutate({ body: {} })}>
            Put in a new count
          </Button>
          <Button variant="ghost" onClick={() => outbox.rehome(countId, null)}>
            Throw away
          </Button>
        </>
      }
    >
      <p className="line-clamp-3">{stranded.map(({ name }) => name).join(', ')}</p>
    </Notice>
  );
}
