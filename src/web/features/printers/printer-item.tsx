import { Pencil, Printer, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { type PrinterFault, type PrinterView, testPrinter } from '../../../protocol/routes/printers.ts';
import { useSettings } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { toast } from '../../ui/toast.tsx';
import type { Tone } from '../../ui/tone.ts';

const FAULT_LABELS: Record<PrinterFault, string> = {
  paper_out: 'Out of paper',
  cover_open: 'Cover open',
  printer_error: 'Jammed or overheated',
  unreachable: 'Not reachable',
  cut_off: 'Stopped answering',
  no_agent: 'No print agent',
};

function stateOf({ fault, paper_low, last_printed_at }: PrinterView): { tone: Tone; label: string } {
  if (fault) return { tone: 'danger', label: FAULT_LABELS[fault] };
  if (paper_low) return { tone: 'warn', label: 'Paper low' };
  return last_printed_at ? { tone: 'ok', label: 'Working' } : { tone: 'neutral', label: 'Not tried yet' };
}

function dutiesOf({ stations, other_stations, receipts, drawer }: PrinterView): string {
  const rest = stations.length > 0 ? 'other stations' : 'stations with no printer';
  const tickets = [...stations, ...(other_stations ? [rest] : [])];
  const duties = [
    tickets.length > 0 && `Tickets for ${tickets.join(', ')}`,
    receipts && 'Receipts',
    drawer && 'Cash drawer',
  ];
  return duties.filter(Boolean).join(' · ') || 'Spare: prints only what is rerouted to it';
}

interface PrinterItemProps {
  printer: PrinterView;
  fallback: PrinterView | undefined;
  onEdit: () => void;
  onRemove: () => void;
}

export function PrinterItem({ printer, fallback, onEdit, onRemove }: PrinterItemProps): ReactElement {
  const { time_zone: timeZone } = useSettings();
  const test = useAction(testPrinter, { onError: ({ message }) => toast.error(message) });
  const { id, name, address, paper, waiting_jobs: waiting, last_printed_at: printedAt } = printer;
  const { tone, label } = stateOf(printer);
  const facts = [
    address,
    paper.replace('mm', '\u00a0mm'),
    fallback && `falls back to ${fallback.name}`,
    printedAt && `last printed ${formatInstant(printedAt, timeZone)}`,
  ];
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3.5 sm:px-5">
      <div className="min-w-0 grow basis-64 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-semibold">
          {name}
          <Badge dot tone={tone}>
            {label}
          </Badge>
          {waiting > 0 && <Badge>{waiting} waiting</Badge>}
        </p>
        <p className="text-sm">{dutiesOf(printer)}</p>
        <p className="text-xs/5 text-muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="flex gap-2">
        <Button
          size="sm"
          icon={Printer}
          aria-label={`Test print on ${name}`}
          busy={test.isPending}
          onClick={() => test.mutate({ params: { id } })}
        >
          Test print
        </Button>
        <Button size="sm" icon={Pencil} aria-label={`Edit ${name}`} onClick={onEdit}>
          Edit
        </Button>
        <IconButton size="sm" icon={Trash2} label={`Remove ${name}`} onClick={onRemove} />
      </div>
    </li>
  );
}
