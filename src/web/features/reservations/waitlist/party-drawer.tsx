import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  joinWaitlist,
  quoteWait,
  updateWaitingParty,
  type WaitingPartyView,
} from '../../../../protocol/routes/waitlist.ts';
import { readBody, useForm } from '../../../platform/form.ts';
import { useChange, useData } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Drawer } from '../../../ui/drawer.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Skeleton } from '../../../ui/skeleton.tsx';
import { TextArea, TextField } from '../../../ui/text-field.tsx';
import { GuestCard, useGuest } from '../guest-card.tsx';
import { PartySizeField, readPartySize } from '../party-size-field.tsx';
import { lengthInWords } from '../words.ts';

interface PartyDraft {
  /** Null takes the name that the phone number is known by. */
  customer_name: string | null;
  phone: string;
  party_size: string;
  note: string;
}

function saveParty(before: WaitingPartyView | null, draft: PartyDraft): Promise<WaitingPartyView> {
  const body = readBody(joinWaitlist.body, (read) => ({
    ...draft,
    customer_name: draft.customer_name ?? '',
    party_size: read.whole('party_size', draft.party_size),
  }));
  return before ? api.call(updateWaitingParty, { params: { id: before.id }, body }) : api.call(joinWaitlist, { body });
}

function Quote({ partySize }: { partySize: number }): ReactElement {
  const quote = useData(quoteWait, { query: { party_size: partySize } });
  return (
    <Loaded query={quote} skeleton={<Skeleton className="h-17" />}>
      {({ wait_minutes: wait, turn_minutes, turn_basis }) =>
        wait === null ? (
          <Notice tone="warn">
            No table or combination seats {partySize}. You can still choose tables for them yourself.
          </Notice>
        ) : (
          <Notice
            icon={Clock}
            tone={wait === 0 ? 'ok' : 'info'}
            title={wait === 0 ? 'A table is free now' : `Quote about ${lengthInWords(wait)}`}
          >
            {turn_basis === 'actual' ? 'Parties of this size have been sitting for' : 'Going by a turn time of'}{' '}
            {lengthInWords(turn_minutes)}.
          </Notice>
        )
      }
    </Loaded>
  );
}

export function PartyDrawer({ party, onClose }: { party: WaitingPartyView | null; onClose: () => void }): ReactElement {
  const save = useChange((draft: PartyDraft) => saveParty(party, draft), { onSuccess: onClose });
  const form = useForm<PartyDraft>(
    {
      customer_name: party?.customer_name ?? null,
      phone: party?.phone ?? '',
      party_size: String(party?.party_size ?? 2),
      note: party?.note ?? '',
    },
    save.error,
  );
  const guest = useGuest(form.values.phone);
  const name = form.values.customer_name ?? guest?.customer_name ?? '';
  const partySize = readPartySize(form.values.party_size);
  return (
    <Drawer
      title={party ? 'Edit walk-in' : 'New walk-in'}
      onClose={onClose}
      onSubmit={() => save.mutate({ ...form.values, customer_name: name })}
      footer={<FormButtons submitLabel={party ? 'Save' : 'Add to waitlist'} busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        <PartySizeField
          value={form.values.party_size}
          error={form.error('party_size')}
          onChange={(party_size) => form.set({ party_size })}
        />
        {!party && partySize !== null && <Quote partySize={partySize} />}
        <div className="grid grid-cols-2 gap-3">
          <TextField label="Phone" type="tel" autoComplete="off" placeholder="Optional" {...form.text('phone')} />
          <TextField
            label="Name"
            autoComplete="off"
            value={name}
            error={form.error('customer_name')}
            onChange={({ target }) => form.set({ customer_name: target.value })}
          />
        </div>
        <GuestCard guest={guest} />
        <TextArea label="Note" rows={2} hint="Where they are waiting, or what they asked for." {...form.text('note')} />
        <FormFailure error={save.error} />
      </div>
    </Drawer>
  );
}
