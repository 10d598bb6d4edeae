import { type ReactElement, useRef } from 'react';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { FloorView, type Layout } from '../../../ui/floor/floor-view.tsx';
import type { Seating } from './use-floor.ts';
import { useTypeAhead } from './use-type-ahead.ts';

interface FloorProps {
  seatings: readonly Seating[];
  nowMs: number;
  layout: Layout;
  pickedId?: string;
  onPick: (seating: Seating) => void;
  onMore?: (seating: Seating) => void;
}

export function Floor({ seatings, onPick, onMore, ...drawing }: FloorProps): ReactElement {
  const { settings } = useReplicaState();
  const floor = useRef<HTMLDivElement>(null);
  useTypeAhead(floor);
  const byId = (act: (seating: Seating) => void) => (id: string) => {
    const seating = seatings.find(({ table }) => table.id === id);
    if (seating) act(seating);
  };
  return (
    <div ref={floor}>
      <FloorView
        {...drawing}
        units={seatings.map(({ view }) => view)}
        rules={settings}
        unsentIds={new Set(seatings.filter(({ drafts }) => drafts.length > 0).map(({ table }) => table.id))}
        onPick={byId(onPick)}
        onMore={onMore && byId(onMore)}
      />
    </div>
  );
}
