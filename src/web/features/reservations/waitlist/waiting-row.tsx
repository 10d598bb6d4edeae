import { Armchair, BellRing, DoorOpen, Ellipsis, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { timeInWords } from '../../../../domain/outlet/time-in-words.ts';
import { tellWaitingParty, updateWaitingParty, type WaitingPartyView } from '../../../../protocol/routes/waitlist.ts';
import { useAction, useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Menu, MenuItem } from '../../../ui/menu.tsx';
import { counted } from '../../../ui/report/words.ts';
import { toast } from '../../../ui/toast.tsx';
import { useDayRules } from '../day-rules.ts';
import { PartyDetails } from '../party-details.tsx';
import { lengthInWords, tablesInWords } from '../words.ts';
import { useSeat } from './use-seat.ts';

interface WaitingRowProps {
  party: WaitingPartyView;
  place: number;
  nowMs: number;
  onEdit: () => void;
  onChooseTables: () => void;
}

function Actions({ party, onEdit, onChooseTables }: WaitingRowProps): ReactElement {
  const { id, customer_name: name, quote } = party;
  const onError = ({ message }: Error): unknown => toast.error(message);
  const seat = useSeat(party, { onError });
  const tell = useAction(tellWaitingParty, {
    onSuccess: ({ texted }) =>
      texted ? toast.success(`Texting ${name}`) : toast(`No text was sent. Please call ${name}`),
    onError,
  });
  const mark = useChange(
    (status: 'waiting' | 'left') => api.call(updateWaitingParty, { params: { id }, body: { status } }),
    {
      onSuccess: ({ status }) =>
        status === 'left' &&
        toast.success(`${name}: left`, { action: { label: 'Undo', onClick: () => mark.mutate('waiting') } }),
      onError,
    },
  );
  const ready = quote?.wait_minutes === 0 ? quote.tables.map((table) => table.id) : null;
  return (
    <div className="flex items-center justify-end gap-1 max-sm:col-start-2">
      <Button icon={BellRing} busy={tell.isPending} onClick={() => tell.mutate({ params: { id } })}>
        Tell<span className="sr-only"> {name}</span>
      </Button>
      <Button
        icon={Armchair}
        variant={ready ? 'primary' : 'secondary'}
        busy={seat.isPending}
        onClick={ready ? () => seat.mutate({ table_ids: ready }) : onChooseTables}
      >
        Seat<span className="sr-only"> {name}</span>
      </Button>
      <Menu trigger={<IconButton label={`More for ${name}`} icon={Ellipsis} />}>
        <MenuItem icon={Armchair} onSelect={onChooseTables}>
          Seat at another table
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={onEdit}>
          Edit
        </MenuItem>
        <MenuItem danger icon={DoorOpen} onSelect={() => mark.mutate('left')}>
          They left
        </MenuItem>
      </Menu>
    </div>
  );
}

function Outlook({ quote }: Pick<WaitingPartyView, 'quote'>): ReactElement {
  if (!quote || quote.wait_minutes === null) return <Badge tone="warn">No table fits</Badge>;
  if (quote.wait_minutes === 0) return <Badge tone="ok">{tablesInWords(quote.tables)} ready</Badge>;
  return <Badge>About {lengthInWords(quote.wait_minutes)}</Badge>;
}

export function WaitingRow(props: WaitingRowProps): ReactElement {
  const rules = useDayRules();
  const { party, place, nowMs } = props;
  const { quoted_minutes: quoted, told_at } = party;
  const waited = Math.max(0, Math.floor((nowMs - Date.parse(party.joined_at)) / 60_000));
  const facts = [
    counted(party.party_size, 'guest'),
    `waited ${lengthInWords(waited)}`,
    quoted && `quoted ${lengthInWords(quoted)}`,
  ];
  return (
    <li className="grid grid-cols-[1.75rem_minmax(0,1fr)] items-center gap-x-3 gap-y-2 px-4 py-3 sm:grid-cols-[1.75rem_minmax(0,1fr)_auto] sm:px-5">
      <p className="self-start font-display text-base font-semibold text-muted">{place}</p>
      <div className="grid gap-0.5 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="text-base font-semibold">{party.customer_name}</span>
          <Outlook quote={party.quote} />
          {told_at && <Badge tone="info">Told {timeInWords(Date.parse(told_at), rules)}</Badge>}
          {!told_at && quoted !== null && waited > quoted && <Badge tone="warn">Past their quote</Badge>}
        </p>
        <PartyDetails party={party}>{facts.filter(Boolean).join(' · ')}</PartyDetails>
      </div>
      <Actions {...props} />
    </li>
  );
}
