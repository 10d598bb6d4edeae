import { type Rows, type SharedTables, TENANT_TABLES } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { shapeOf } from '../../platform/database/table-shape.ts';
import { CONTENTS } from './contents.ts';
import { isLeftOut, TABLES_LEFT_OUT } from './left-out.ts';
import { type Query, type Read, type Selection, tenantRows } from './pages.ts';

export interface ExportedTable extends Selection {
  name: string;
  path: string;
  holds: string;
  documents: readonly string[];
  leftOut: string[];
}

type Own = (all: Query, scope: Scope, staffId: string) => Query;

const ofTenant: Own = (all, { tenantId }) => all.where('tenant_id', '=', tenantId);
const ofRestaurant: Own = (all, { tenantId }) => all.where('restaurant_id', '=', tenantId);
const ownChats: Own = (all, scope, staffId) => ofRestaurant(all, scope, staffId).where('staff_id', '=', staffId);

function sharedRows({ shared }: Scope, table: string): Query {
  return shared.selectFrom(table as keyof SharedTables) as unknown as Query;
}

/** The restaurant's rows of shared tables. The others are queues, links and the operator's records. */
const SHARED: Partial<Record<keyof SharedTables, Own>> = {
  tenants: (all, { tenantId }) => all.where('id', '=', tenantId),
  memberships: ofTenant,
  users: (all, scope, staffId) =>
    all.where('id', 'in', ofTenant(sharedRows(scope, 'memberships'), scope, staffId).select('user_id')),
  report_schedules: ofRestaurant,
  subscriptions: ofRestaurant,
  mail: ofRestaurant,
  sms: ofRestaurant,
  support_chats: ownChats,
  support_messages: (all, scope, staffId) =>
    all.where('chat_id', 'in', ownChats(sharedRows(scope, 'support_chats'), scope, staffId).select('id')),
};

/** A person's inbox is private to them, as their chats are. */
const NARROWED: Partial<Record<keyof Rows, Own>> = {
  notifications: (all, _, staffId) => all.where((row) => row('staff_id', 'is', null).or('staff_id', '=', staffId)),
};

async function described(scope: Scope, name: string, rowsIn: Selection['rowsIn']): Promise<ExportedTable> {
  const { columns, key } = await shapeOf(scope, name);
  const [holds = name.replaceAll('_', ' '), ...documents] = CONTENTS[name] ?? [];
  return {
    ...{ name, path: `records/${name}.${documents.length > 0 ? 'json' : 'csv'}`, holds, documents, rowsIn, key },
    columns: columns.filter((column) => !isLeftOut(name, column)),
    leftOut: columns.filter((column) => isLeftOut(name, column)),
  };
}

/** Every table that goes out, by name, with the columns that the database has now. */
export async function exportedTables(read: Read, staffId: string): Promise<ExportedTable[]> {
  const ofTenants = TENANT_TABLES.filter((name) => !TABLES_LEFT_OUT[name]);
  const tables = await read((now) =>
    Promise.all([
      ...ofTenants.map((name) => {
        const own: Own = NARROWED[name] ?? ((all) => all);
        return described(now, name, (scope) => own(tenantRows(scope, name), scope, staffId));
      }),
      ...Object.entries(SHARED).map(([name, own]) =>
        described(now, name, (scope) => own(sharedRows(scope, name), scope, staffId)),
      ),
    ]),
  );
  return tables.sort((a, b) => (a.name < b.name ? -1 : 1));
}
