import { z } from 'zod';
import { TABLE_STATUSES } from '../../domain/outlet/table.ts';
import { endpoint } from '../endpoint.ts';
import { deleted, expecting, line, name, oneOf, paging, whole } from '../fields.ts';

const capacity = whole(1, 500);
const status = oneOf(TABLE_STATUSES);

const tableFields = z.object({
  number: z.union([whole(0, 99_999), name], expecting('a whole number or a name')),
  capacity,
  area: line().optional(),
  status: status.optional(),
});

const tableSchema = z.object({
  id: z.string(),
  number: z.union([z.int(), z.string()]),
  capacity: z.int(),
  area: z.string(),
  status: z.enum(TABLE_STATUSES),
  open_order_ids: z.array(z.string()),
});
export type TableView = z.output<typeof tableSchema>;

export const listTables = endpoint({
  method: 'GET',
  path: '/api/tables',
  summary: 'Tables, each with its status',
  access: 'restaurant.read',
  query: z.object(paging),
  response: tableSchema,
  list: true,
});

export const getTable = endpoint({
  method: 'GET',
  path: '/api/tables/:id',
  summary: 'One table',
  access: 'restaurant.read',
  response: tableSchema,
});

export const createTable = endpoint({
  method: 'POST',
  path: '/api/tables',
  summary: 'Add a table',
  access: 'tables.manage',
  body: tableFields,
  response: tableSchema,
  created: true,
});

export const createTables = endpoint({
  method: 'POST',
  path: '/api/tables/batch',
  summary: 'Add tables to several areas at once, numbered on from the highest',
  access: 'tables.manage',
  body: z.object({
    areas: z
      .array(z.object({ area: line(), count: whole(1, 200), capacity }))
      .min(1, 'Name at least one area')
      .max(20, 'At most 20 areas'),
  }),
  response: z.array(tableSchema),
  created: true,
});

export const updateTable = endpoint({
  method: 'PUT',
  path: '/api/tables/:id',
  summary: 'Change a table',
  access: 'tables.manage',
  body: tableFields.partial(),
  response: tableSchema,
});

export const setTableStatus = endpoint({
  method: 'PUT',
  path: '/api/tables/:id/status',
  summary: "Set a table's status. One with an unpaid order stays occupied",
  access: 'tables.seat',
  devices: true,
  body: z.object({ status }),
  response: tableSchema,
});

export const deleteTable = endpoint({
  method: 'DELETE',
  path: '/api/tables/:id',
  summary: 'Remove a table that has no unpaid order',
  access: 'tables.manage',
  response: deleted,
});
