import { type ReactElement, useState } from 'react';
import { DEFAULT_DURATION_MINUTES, spanOf } from '../../../../domain/reservation/reservation.ts';
import type { WaitingPartyView } from '../../../../protocol/routes/waitlist.ts';
import { Drawer } from '../../../ui/drawer.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { LengthField } from '../length-field.tsx';
import { TableTiles } from '../table-tiles.tsx';
import { useSeat } from './use-seat.ts';

export function SeatDrawer({ party, onClose }: { party: WaitingPartyView; onClose: () => void }): ReactElement {
  const [openedAtMs] = useState(Date.now);
  const [chosen, setChosen] = useState<string[]>([]);
  const [minutes, setMinutes] = useState(party.quote?.turn_minutes ?? DEFAULT_DURATION_MINUTES);
  const seat = useSeat(party, { onSeated: onClose });
  return (
    <Drawer
      title={`Seat ${party.customer_name}`}
      onClose={onClose}
      onSubmit={() => seat.mutate({ table_ids: chosen, duration_minutes: minutes })}
      footer={<FormButtons submitLabel="Seat" busy={seat.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        <LengthField
          label="Length"
          hint="A shorter meal may fit before a table's next reservation."
          value={String(minutes)}
          onChange={({ target }) => setMinutes(Number(target.value))}
        />
        <TableTiles
          span={spanOf(openedAtMs, minutes)}
          partySize={party.party_size}
          chosen={chosen}
          onChange={setChosen}
        />
        <FormFailure error={seat.error} />
      </div>
    </Drawer>
  );
}
