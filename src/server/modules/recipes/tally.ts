import { sql } from 'kysely';
import type { Stamp } from '../../../domain/outlet/business-date.ts';
import type { Flow, Taking } from '../../../domain/recipes/takings.ts';
import type { NewMovement } from '../../../domain/stock/movement.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing } from '../../platform/database/scope.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { postMovements } from '../stock/ledger.ts';

/** Who did what a flow comes from, and when. */
export interface Cause {
  orderId: string;
  stamp: Pick<Stamp, 'at' | 'businessDate'>;
  staffId: string;
  /** Goes on all but a sale. */
  reason: string;
}

/** What some orders take and give back, held in memory and written in a fixed few statements. */
export interface Tally {
  takingsOf(lineId: string): readonly Taking[];
  open(taking: Taking): void;
  add(flows: readonly Flow[], cause: Cause): void;
  save(nowMs: number): Promise<void>;
}

function saveTakings({ scope, id }: OutletTx, takings: readonly Taking[]): Promise<unknown> {
  const rows = takings.map((taking) => {
    return { outlet_id: id, line_id: taking.lineId, round_id: taking.roundId, document: JSON.stringify(taking) };
  });
  return inBatches(rows, (batch) =>
    scope
      .insert('stock_takings', batch)
      .onConflict((row) =>
        row.columns(['tenant_id', 'outlet_id', 'line_id', 'round_id']).doUpdateSet(replacing('document')),
      ),
  );
}

function saveGaps({ scope }: OutletTx, gaps: readonly Rows['recipe_gaps'][]): Promise<unknown> {
  return inBatches(gaps, (batch) =>
    scope
      .insert('recipe_gaps', batch)
      .onConflict((row) =>
        row
          .columns(['tenant_id', 'outlet_id', 'business_date', 'kind', 'subject_id', 'portion_name'])
          .doUpdateSet({ units: sql`recipe_gaps.units + excluded.units` }),
      ),
  );
}

/** `lineIds` are the lines whose earlier takings are needed. With none, opening it runs no query. */
export async function openTally(outlet: OutletTx, lineIds: readonly string[]): Promise<Tally> {
  const query = outlet.scope.select('stock_takings').select('document').where('outlet_id', '=', outlet.id);
  const stored = await inBatches([...new Set(lineIds)], (ids) => query.where('line_id', 'in', ids));
  const byLine = new Map<string, Taking[]>();
  const changed = new Map<string, Taking>();
  const movements = new Map<string, NewMovement>();
  const gaps = new Map<string, Rows['recipe_gaps']>();

  function open(taking: Taking): void {
    byLine.set(taking.lineId, [...(byLine.get(taking.lineId) ?? []), taking]);
  }
  for (const { document } of stored) open(JSON.parse(document));

  /** A round is one movement for each ingredient, however many of its dishes share it. */
  function move({ taking, kind, units, backdated }: Flow, { orderId, stamp, staffId, ...cause }: Cause): void {
    const { at, businessDate } = backdated ? taking : stamp;
    const reason = kind === 'sale' ? '' : cause.reason;
    // The ledger finds the batches that a sale took by the order that took them, though the dish may have moved.
    const source = { kind: 'order', id: kind === 'sale_reversed' ? taking.orderId : orderId } as const;
    for (const [ingredientId, perUnit] of taking.perUnit) {
      const key = JSON.stringify([ingredientId, kind, source.id, at, staffId, reason]);
      const quantity = (movements.get(key)?.quantity ?? 0) - perUnit * units;
      movements.set(key, { ingredientId, kind, quantity, at, businessDate, staffId, source, reason });
    }
  }

  function count({ taking, units }: Flow): void {
    for (const { kind, id, portionName, name, perUnit } of taking.gaps ?? []) {
      const key = JSON.stringify([taking.businessDate, kind, id, portionName]);
      gaps.set(key, {
        ...{ outlet_id: outlet.id, business_date: taking.businessDate, kind, subject_id: id },
        ...{ portion_name: portionName, name, units: (gaps.get(key)?.units ?? 0) + units * perUnit },
      });
    }
  }

  return {
    open,
    takingsOf: (lineId) => byLine.get(lineId) ?? [],
    add(flows, cause) {
      for (const flow of flows.filter(({ units }) => units !== 0)) {
        changed.set(`${flow.taking.lineId} ${flow.taking.roundId}`, flow.taking);
        move(flow, cause);
        if (flow.kind !== 'waste') count(flow);
      }
    },
    async save(nowMs) {
      outlet.later(() => saveTakings(outlet, [...changed.values()]));
      outlet.later(() => saveGaps(outlet, [...gaps.values()]));
      await postMovements(
        outlet,
        [...movements.values()].filter(({ quantity }) => quantity !== 0),
        nowMs,
      );
    },
  };
}
