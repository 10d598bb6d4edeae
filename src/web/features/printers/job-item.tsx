import { CornerUpRight, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  cancelPrintJob,
  canReroute,
  type PrinterView,
  type PrintJobView,
  reroutePrintJob,
  retryPrintJob,
} from '../../../protocol/routes/printers.ts';
import { useSettings } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { toast } from '../../ui/toast.tsx';
import type { Tone } from '../../ui/tone.ts';

const STATUSES: Record<PrintJobView['status'], { tone: Tone; label: string }> = {
  waiting: { tone: 'info', label: 'Waiting' },
  printing: { tone: 'info', label: 'Printing' },
  printed: { tone: 'ok', label: 'Printed' },
  failed: { tone: 'danger', label: 'Failed' },
  skipped: { tone: 'neutral', label: 'Too late to print' },
  cancelled: { tone: 'neutral', label: 'Cancelled' },
};

const SAY_WHY = { onError: ({ message }: Error): void => void toast.error(message) };

interface JobItemProps {
  job: PrintJobView;
  others: readonly PrinterView[];
}

function JobActions({ job, others }: JobItemProps): ReactElement {
  const retry = useAction(retryPrintJob, SAY_WHY);
  const reroute = useAction(reroutePrintJob, SAY_WHY);
  const cancel = useAction(cancelPrintJob, SAY_WHY);
  const params = { id: job.id };
  const send = (to: PrinterView): void => reroute.mutate({ params, body: { printer_id: to.id } });
  const [only] = others.length === 1 ? others : [];
  const rerouting = { size: 'sm', icon: CornerUpRight, busy: reroute.isPending } as const;
  return (
    <div className="flex min-w-0 flex-wrap gap-2">
      {canReroute(job) && only && (
        <Button {...rerouting} onClick={() => send(only)}>
          Print on {only.name}
        </Button>
      )}
      {canReroute(job) && others.length > 1 && (
        <Menu trigger={<Button {...rerouting}>Print on…</Button>}>
          {others.map((other) => (
            <MenuItem key={other.id} onSelect={() => send(other)}>
              {other.name}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button size="sm" icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate({ params })}>
        Retry
      </Button>
      {job.problem && (
        <Button size="sm" variant="ghost" busy={cancel.isPending} onClick={() => cancel.mutate({ params })}>
          Cancel
        </Button>
      )}
    </div>
  );
}

export function JobItem({ job, others }: JobItemProps): ReactElement {
  const { time_zone: timeZone } = useSettings();
  // A job in trouble is tried every few seconds, and its badge should not flicker.
  const { tone, label } = STATUSES[job.problem && job.status === 'printing' ? 'waiting' : job.status];
  const isEnded = job.status === 'failed' || job.status === 'skipped' || job.status === 'cancelled';
  const facts = [
    job.printer_name,
    job.rerouted_from && `rerouted from ${job.rerouted_from}`,
    job.possible_repeat && 'possible repeat',
    formatInstant(job.created_at, timeZone),
  ];
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 sm:px-5">
      <div className="min-w-0 grow basis-64 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {job.title}
          <Badge tone={tone}>{label}</Badge>
        </p>
        {job.problem && (
          <p role="alert" className="text-sm font-medium text-danger">
            {job.problem}
          </p>
        )}
        <p className="text-xs/5 text-muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {(job.problem || isEnded) && <JobActions job={job} others={others} />}
    </li>
  );
}
