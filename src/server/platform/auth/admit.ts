import type { IncomingHttpHeaders } from 'node:http';
import type { Endpoint } from '../../../protocol/endpoint.ts';
import { instantOf } from '../clock.ts';
import type { Rows } from '../database/schema.ts';
import type { Scope } from '../database/scope.ts';
import { notFound, Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { asApiKey } from './api-keys.ts';
import {
  authorise,
  BLANK_STAFF,
  type Caller,
  type DeviceCaller,
  forbidden,
  type OperatorCaller,
  outletIdsOf,
  rightsOf,
  worksAt,
} from './caller.ts';
import { requireMasterMenu } from './master-menu.ts';
import { admitOperator } from './operators.ts';
import { approverByPin } from './pins.ts';
import { type Bearer, readBearer } from './tokens.ts';

function notSignedIn(message = 'Please sign in'): Refusal {
  return new Refusal(401, 'not_signed_in', message);
}

function header(headers: IncomingHttpHeaders, name: string): string | undefined {
  return headers[name]?.toString() || undefined;
}

function asCaller(scope: Scope, staff: Rows['staff'], outletId: string, sessionId: string | null): Caller {
  if (!worksAt(staff, outletId)) throw forbidden('You do not work at this outlet');
  const { id: staffId, name } = staff;
  return {
    tenantId: scope.tenantId,
    outletId,
    staffId,
    name,
    ...rightsOf(staff),
    outletIds: outletIdsOf(staff),
    sessionId,
    approver: null,
  };
}

async function bySession(scope: Scope, bearer: Bearer, outletId: string | undefined, nowMs: number): Promise<Caller> {
  const [staff, outlet] = await Promise.all([
    scope
      .select('sessions')
      .innerJoin('staff', (on) =>
        on.onRef('staff.tenant_id', '=', 'sessions.tenant_id').onRef('staff.id', '=', 'staff_id'),
      )
      .selectAll('staff')
      .select(['sessions.id as session_id', 'idle_at_ms'])
      .where('token_hash', '=', bearer.hash)
      .where('expires_at', '>', instantOf(nowMs))
      .executeTakeFirst(),
    scope
      .select('outlets')
      .select('id')
      .$if(outletId !== undefined, (query) => query.where('id', '=', outletId ?? ''))
      .orderBy('id')
      .limit(1)
      .executeTakeFirst(),
  ]);
  if (!staff || staff.removed_at !== null) throw notSignedIn('Your session has ended. Please sign in again');
  if (staff.idle_at_ms !== null && staff.idle_at_ms <= nowMs) {
    throw new Refusal(401, 'session_timed_out', 'You were signed out after a time with no activity');
  }
  if (!outlet) throw notFound('That outlet', 'X-Outlet-Id');
  return asCaller(scope, staff, outletId ?? outletIdsOf(staff)?.[0] ?? outlet.id, staff.session_id);
}

async function findDevice(scope: Scope, bearer: Bearer): Promise<Rows['devices']> {
  const device = await scope
    .select('devices')
    .selectAll()
    .where('credential_hash', '=', bearer.hash)
    .executeTakeFirst();
  if (!device) throw notSignedIn('This device is not enrolled');
  return device;
}

/** A device works only in its own outlet, whatever `X-Outlet-Id` says. */
async function atDevice(scope: Scope, bearer: Bearer, staffId: string | undefined): Promise<Caller> {
  const { id, name, kind, outlet_id: outletId, revoked_at } = await findDevice(scope, bearer);
  if (revoked_at !== null) throw notSignedIn('This device has been revoked');
  if (kind === 'kitchen') {
    const screen = { id, name, role: kind, ...BLANK_STAFF };
    return asCaller(scope, screen, outletId, null);
  }
  const staff = await scope
    .select('staff')
    .selectAll()
    .where('id', '=', staffId ?? '')
    .executeTakeFirst();
  if (!staff) throw forbidden('Say who is at this till in X-Staff-Id');
  return { ...(await asCaller(scope, staff, outletId, null)), deviceId: id };
}

/** Like a kitchen screen, an agent acts for the kitchen of its own outlet. It is let into no call that takes a permission. */
async function asPrintAgent(scope: Scope, bearer: Bearer): Promise<Caller> {
  const agent = await scope
    .select('print_agents')
    .select(['id', 'outlet_id'])
    .where('credential_hash', '=', bearer.hash)
    .executeTakeFirst();
  if (!agent) throw notSignedIn("This print agent's credential has been revoked or replaced");
  return asCaller(scope, { id: agent.id, name: 'Print agent', role: 'kitchen', ...BLANK_STAFF }, agent.outlet_id, null);
}

function identify(
  services: Services,
  endpoint: Endpoint,
  bearer: Bearer,
  headers: IncomingHttpHeaders,
): Promise<Caller> {
  const outletId = header(headers, 'x-outlet-id');
  if (bearer.kind === 'api_key') return asApiKey(services, endpoint, bearer, outletId);
  return services.database.read(bearer.tenantId, (scope) =>
    bearer.kind === 'device'
      ? atDevice(scope, bearer, header(headers, 'x-staff-id'))
      : bySession(scope, bearer, outletId, services.clock()),
  );
}

/** Checks tenant, outlet and permission. Every call to the API passes through here. */
export async function admit(
  services: Services,
  endpoint: Endpoint,
  headers: IncomingHttpHeaders,
): Promise<Caller | DeviceCaller | OperatorCaller | null> {
  const { access } = endpoint;
  if (access === 'public') return null;
  if (access === 'operator') return admitOperator(services, headers.authorization);
  const bearer = readBearer(headers.authorization);
  if (!bearer) throw notSignedIn();
  const { tenantId } = bearer;

  if (bearer.kind === 'print_agent') {
    const agent = await services.database.read(tenantId, (scope) => asPrintAgent(scope, bearer));
    if (access !== 'print_agent') throw forbidden('A print agent may only fetch and report print jobs');
    return agent;
  }
  if (access === 'device' && bearer.kind === 'device') {
    return { tenantId, device: await services.database.read(tenantId, (scope) => findDevice(scope, bearer)) };
  }
  const caller = await identify(services, endpoint, bearer, headers);
  if (access === 'device') throw forbidden('Only an enrolled device may call this');
  if (access === 'print_agent') throw forbidden('Only a print agent may call this');
  if (bearer.kind === 'device' && !endpoint.devices) throw forbidden('A device may not call this; sign in instead');

  const pin = endpoint.approvable && header(headers, 'x-manager-pin');
  if (pin && caller.apiKeyId) throw forbidden("A manager's PIN adds nothing to an API key");
  if (pin) caller.approver = await approverByPin(services, caller, pin);
  if (access !== 'user') authorise(caller, access);
  if (access === 'menu.manage' && endpoint.method !== 'GET' && !endpoint.byOutlet && caller.outletIds) {
    await services.database.read(tenantId, (scope) => requireMasterMenu(scope, caller));
  }
  return caller;
}
