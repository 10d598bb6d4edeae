import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { LeaveStatus } from '../../../../domain/time/leave.ts';
import { datesInWords } from '../../../../domain/time/words.ts';
import type { LeaveView } from '../../../../protocol/routes/leave.ts';
import { useUser } from '../../../platform/office.ts';
import { useToday } from '../../../platform/today.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import type { Tone } from '../../../ui/tone.ts';
import { counted, useMaySignOff, useSeesEverybody } from '../outlook.ts';

const STATUSES: Record<LeaveStatus, [Tone, string]> = {
  pending: ['warn', 'Waiting'],
  approved: ['ok', 'Approved'],
  declined: ['danger', 'Declined'],
  cancelled: ['neutral', 'Cancelled'],
};

export interface LeaveStep {
  leave: LeaveView;
  status: Exclude<LeaveStatus, 'pending'>;
}

export function LeaveRow({ leave, onStep }: { leave: LeaveView; onStep: (step: LeaveStep) => void }): ReactElement {
  const today = useToday();
  const everybody = useSeesEverybody();
  const isOwn = useUser().staffId === leave.staff_id;
  const signsOff = useMaySignOff()(leave.staff_id);
  const { status, staff_name, reason, answer, decided_by, from, to, shifts } = leave;
  const [tone, words] = STATUSES[status];
  const stands = status === 'pending' || status === 'approved';
  const decides = signsOff && status === 'pending';
  const cancels = stands && !decides && (signsOff || (isOwn && (status === 'pending' || from > today)));
  const year = from.slice(0, 4) === today.slice(0, 4) ? '' : `, ${from.slice(0, 4)}`;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 sm:px-5">
      <div className="min-w-0 grow basis-56 wrap-break-word">
        <p className="flex flex-wrap items-center gap-x-2">
          {everybody && <span className="min-w-0 font-medium">{staff_name}</span>}
          <Badge tone={tone}>{words}</Badge>
          <Badge>{leave.paid ? 'Paid' : 'Unpaid'}</Badge>
        </p>
        <p>
          {datesInWords(leave)}
          {year}
          {reason && `: ${reason}`}
        </p>
        {decided_by && (
          <p className="text-sm text-muted">
            {words} by {decided_by}
            {answer && `: ${answer}`}
          </p>
        )}
        {stands && shifts > 0 && to >= today && (
          <Link to={from > today ? `/time/rota?week=${from}` : '/time/rota'} className="link text-sm">
            {counted(shifts, 'shift')} on the rota then
          </Link>
        )}
      </div>
      {decides && (
        <div className="flex gap-2">
          <Button onClick={() => onStep({ leave, status: 'declined' })}>Decline</Button>
          <Button variant="primary" onClick={() => onStep({ leave, status: 'approved' })}>
            Approve
          </Button>
        </div>
      )}
      {cancels && (
        <Button size="sm" onClick={() => onStep({ leave, status: 'cancelled' })}>
          Cancel leave
        </Button>
      )}
    </li>
  );
}
