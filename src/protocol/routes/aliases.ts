import type { Endpoint } from '../endpoint.ts';
import { listMenuItems } from './menu.ts';
import { createTable, deleteTable, listTables, updateTable } from './tables.ts';

/** Calls that have a second address. It leads to the same handler, under the same permission. */
export const ALIASES: ReadonlyMap<Endpoint, string> = new Map<Endpoint, string>([
  [listTables, '/api/v1/admin/tables'],
  [createTable, '/api/v1/admin/tables'],
  [updateTable, '/api/v1/admin/tables/:id'],
  [deleteTable, '/api/v1/admin/tables/:id'],
  [listMenuItems, '/api/v1/menu-items'],
]);
