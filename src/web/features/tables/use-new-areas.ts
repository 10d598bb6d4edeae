import { useState } from 'react';
import { v4 as newKey } from 'uuid';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { createTables, type TableView } from '../../../protocol/routes/tables.ts';
import { type Form, readBody, useForm } from '../../platform/form.ts';
import { type Action, useChange } from '../../platform/queries.ts';
import { newRow, type Row } from '../../platform/rows.ts';
import { api } from '../../platform/session.ts';

export type AreaRow = Row<{ area: string; count: string; capacity: string }>;
export type AreasForm = Form<{ areas: AreaRow[] }>;

export function newArea(area = '', count = ''): AreaRow {
  return newRow({ area, count, capacity: '4' });
}

/** As far as it has been typed. */
export function tableCount(rows: readonly AreaRow[]): number {
  return sumBy(rows, ({ count }) => (/^\d+$/.test(count.trim()) ? Number(count) : 0));
}

export function useNewAreas(
  initial: () => AreaRow[],
  onSuccess: (tables: TableView[]) => void,
): { form: AreasForm; add: Action<AreaRow[], TableView[]> } {
  // One key for the life of the form: sending it again after a lost answer adds nothing.
  const [key] = useState(() => newKey());
  const add = useChange(
    (rows: AreaRow[]) => {
      const body = readBody(createTables.body, (read) => ({
        areas: rows.map(({ area, count, capacity }, index) => ({
          area,
          count: read.whole(`areas.${index}.count`, count),
          capacity: read.whole(`areas.${index}.capacity`, capacity),
        })),
      }));
      return api.call(createTables, { body, headers: { 'Idempotency-Key': key } });
    },
    { onSuccess },
  );
  return { form: useForm(() => ({ areas: initial() }), add.error), add };
}
