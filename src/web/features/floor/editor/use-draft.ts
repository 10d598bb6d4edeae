import { useMemo, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { rowsBelow } from '../../../../domain/floor/arrange.ts';
import { mergePlans } from '../../../../domain/floor/merge.ts';
import { boxOf, type Place, withinFloor } from '../../../../domain/floor/place.ts';
import { getPlan, type Plan, type PlanTable, savePlan } from '../../../../protocol/routes/floor.ts';
import { ApiError } from '../../../platform/api.ts';
import { type Action, useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { begun, redone, stepped, undone } from './history.ts';

const AISLE_CM = 80;

export interface Draft {
  tables: PlanTable[];
  isChanged: boolean;
  /** Tables that saving would add, less those that it would remove. */
  growth: number;
  /** Set once somebody else's plan has been merged in: the names of the tables on which theirs won. */
  lost: string[] | null;
  edit: (change: (tables: PlanTable[]) => PlanTable[], gesture?: string) => void;
  change: (id: string, fields: Partial<PlanTable>, gesture?: string) => void;
  undo: (() => void) | null;
  redo: (() => void) | null;
  save: Action<void, Plan>;
}

/** The first free place below an area's tables. */
export function freePlace(tables: readonly PlanTable[], area: string, capacity: number): Place {
  const standing = tables.filter((table) => table.area === area).map(({ place }) => place);
  return rowsBelow(standing, 1)(capacity);
}

function overlaps(one: Place, other: Place): boolean {
  const [a, b] = [boxOf(one), boxOf(other)];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Numbered on from the highest. A copy goes beside its model if there is room. */
export function newTable(tables: readonly PlanTable[], area: string, model?: PlanTable): PlanTable {
  const name = String(
    1 + Math.max(0, ...tables.map((table) => (/^\d{1,5}$/.test(table.name) ? Number(table.name) : 0))),
  );
  const blank = { id: uuid(), name, area, capacity: model?.capacity ?? 4, section: model?.section ?? '' };
  const free = freePlace(tables, area, blank.capacity);
  if (!model) return { ...blank, place: free };
  const { left, right } = boxOf(model.place);
  const beside = withinFloor({ ...model.place, x: model.place.x + right - left + AISLE_CM });
  const isTaken = tables.some((table) => table.area === area && overlaps(table.place, beside));
  return { ...blank, place: isTaken ? withinFloor({ ...model.place, x: free.x, y: free.y }) : beside };
}

/** The plan as it is being edited. What is fetched later never replaces it. */
export function useDraft(opened: Plan, onSaved: () => void): Draft {
  const [base, setBase] = useState(opened);
  const [history, setHistory] = useState(() => begun(opened.tables));
  const [lost, setLost] = useState<string[] | null>(null);
  const tables = history.now;
  const baseText = useMemo(() => JSON.stringify(base.tables), [base]);

  async function send(): Promise<Plan> {
    const known = new Set(base.tables.map(({ id }) => id));
    const body = {
      version: base.version,
      tables: tables.map(({ id, ...rest }) => (known.has(id) ? { id, ...rest } : rest)),
    };
    setLost(null);
    try {
      return await api.call(savePlan, { body });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'plan_changed') takeIn(await api.call(getPlan));
      throw error;
    }
  }

  function takeIn(theirs: Plan): void {
    const merged = mergePlans(base.tables, tables, theirs.tables);
    setBase(theirs);
    // Undoing past this point would undo their work.
    setHistory(stepped(begun(theirs.tables), merged.tables));
    setLost(merged.lost.map(({ name }) => name));
  }

  const save = useChange<void, Plan>(send, {
    onSuccess(saved) {
      setBase(saved);
      setHistory(begun(saved.tables));
      onSaved();
    },
  });

  const edit: Draft['edit'] = (change, gesture) => setHistory((now) => stepped(now, change(now.now), gesture));
  return {
    tables,
    isChanged: JSON.stringify(tables) !== baseText,
    growth: tables.length - base.tables.length,
    lost,
    edit,
    change: (id, fields, gesture) =>
      edit((all) => all.map((one) => (one.id === id ? { ...one, ...fields } : one)), gesture),
    undo: history.past.length > 0 ? () => setHistory(undone) : null,
    redo: history.future.length > 0 ? () => setHistory(redone) : null,
    save,
  };
}
