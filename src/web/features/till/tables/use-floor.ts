import { useMemo } from 'react';
import { groupBy } from '../../../../domain/floor/group-by.ts';
import { type Unit, unitsOf } from '../../../../domain/floor/units.ts';
import type { Table } from '../../../../domain/outlet/table.ts';
import type { UnitView } from '../../../../protocol/routes/floor.ts';
import { unitView } from '../../../../protocol/routes/floor-view.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { useDesk } from '../sale/desk.ts';
import { type Draft, newDraft } from '../sale/draft.ts';

export interface Seating extends Unit {
  view: UnitView;
  /** Keyed in at this till and not yet sent. */
  drafts: Draft[];
}

export function draftAt({ id, name }: Table): Draft {
  return newDraft({ type: 'dine_in', table: { id, name } });
}

/** The floor by this till's own copy, so that it is as true offline as the till's orders are. */
export function useFloor(): { seatings: Seating[]; nowMs: number } {
  const { tables, orders, people } = useReplicaState();
  const [{ active, held }] = useDesk();
  const nowMs = useNow(20_000);
  const units = useMemo(() => {
    const names = new Map(people.map(({ id, name }) => [id, name]));
    return unitsOf(tables, orders.values()).map((unit) => ({ ...unit, view: unitView(unit, names, nowMs) }));
  }, [tables, orders, people, nowMs]);
  const draftsAt = groupBy(
    [active, ...held].filter((draft) => draft.lines.length > 0),
    (draft) => (orders.get(draft.orderId ?? '') ?? draft).table?.id,
  );
  const seatings = units.map((unit) => ({ ...unit, drafts: unit.tables.flatMap(({ id }) => draftsAt.get(id) ?? []) }));
  return { seatings, nowMs };
}
