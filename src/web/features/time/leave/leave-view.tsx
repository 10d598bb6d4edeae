import { CalendarOff, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { addDays } from '../../../../domain/outlet/business-date.ts';
import { datesInWords } from '../../../../domain/time/words.ts';
import { cancelLeave, type LeaveView as Leave, listLeave } from '../../../../protocol/routes/leave.ts';
import { useCan } from '../../../platform/office.ts';
import { useAction, useList } from '../../../platform/queries.ts';
import { useToday } from '../../../platform/today.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { AskDialog } from './ask-dialog.tsx';
import { DecideDialog } from './decide-dialog.tsx';
import { LeaveRow, type LeaveStep } from './leave-row.tsx';

const DAYS_BACK = 366;

function groupsOf(all: readonly Leave[], today: string): [title: string, Leave[]][] {
  const waiting = all.filter(({ status }) => status === 'pending');
  const ahead = all.filter(({ status, to }) => status === 'approved' && to >= today);
  const rest = all.filter((leave) => !waiting.includes(leave) && !ahead.includes(leave));
  const groups: [string, Leave[]][] = [
    ['Waiting for an answer', waiting.reverse()],
    ['Now and ahead', ahead.reverse()],
    ['Taken, declined or cancelled in the past year', rest],
  ];
  return groups.filter(([, some]) => some.length > 0);
}

function CancelDialog({ leave, onClose }: { leave: Leave; onClose: () => void }): ReactElement {
  const cancel = useAction(cancelLeave, { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title="Cancel this leave?"
      description={`${leave.staff_name}, ${datesInWords(leave)}.`}
      confirmLabel="Cancel leave"
      cancelLabel="Keep it"
      busy={cancel.isPending}
      error={cancel.error?.message}
      onConfirm={() => cancel.mutate({ params: { id: leave.id } })}
      onClose={onClose}
    />
  );
}

export function LeaveView(): ReactElement {
  const today = useToday();
  const canManage = useCan('time.manage');
  const query = useList(listLeave, { query: { from: addDays(today, -DAYS_BACK) } });
  const [asking, setAsking] = useState(false);
  const [step, setStep] = useState<LeaveStep | null>(null);
  const endStep = (): void => setStep(null);
  const empty = (
    <Card>
      <EmptyState
        icon={CalendarOff}
        title="No leave in the past year"
        description={
          canManage
            ? 'Staff who can sign in ask here. Enter it yourself for those who cannot.'
            : 'Ask here, and a manager will answer.'
        }
      />
    </Card>
  );
  return (
    <>
      <Button variant="primary" icon={Plus} className="justify-self-start" onClick={() => setAsking(true)}>
        {canManage ? 'Enter leave' : 'Ask for leave'}
      </Button>
      <Loaded query={query}>
        {(all) =>
          all.length === 0
            ? empty
            : groupsOf(all, today).map(([title, some]) => (
                <Card key={title} flush title={title}>
                  <ul className="divide-y">
                    {some.map((leave) => (
                      <LeaveRow key={leave.id} leave={leave} onStep={setStep} />
                    ))}
                  </ul>
                </Card>
              ))
        }
      </Loaded>
      {asking && <AskDialog onClose={() => setAsking(false)} />}
      {step?.status === 'cancelled' && <CancelDialog leave={step.leave} onClose={endStep} />}
      {step && step.status !== 'cancelled' && (
        <DecideDialog leave={step.leave} status={step.status} onClose={endStep} />
      )}
    </>
  );
}
