import { channelStaffName } from '../../../domain/incoming/channel-staff.ts';
import { comparing, type Person, rateOf } from '../../../domain/leakage/compare.ts';
import type { Filed, LeakMeasure, LeakSums } from '../../../domain/leakage/incident.ts';
import { LEAK_KINDS, type LeakKind } from '../../../domain/leakage/kinds.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { type EvidenceView, type LeakageView, NOT_KNOWN } from '../../../protocol/routes/leakage.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type StaffFilter, sumsByPerson } from './sums.ts';

interface Identity {
  staff_id: string;
  staff_name: string;
  role_name: string | null;
  role: string | null;
}

export type Identify = (staffId: string) => Identity;

/** With those who have left, in the role that they had last. */
export async function identities(scope: Scope): Promise<Identify> {
  const [staff, custom] = await Promise.all([
    scope.select('staff').select(['id', 'name', 'role', 'custom_role_id']).execute(),
    scope.select('custom_roles').select(['id', 'name']).execute(),
  ]);
  const byId = new Map(staff.map((one) => [one.id, one]));
  return (id) => {
    const one = byId.get(id);
    if (!one) {
      return {
        staff_id: id || NOT_KNOWN,
        staff_name: channelStaffName(id) ?? 'Not known',
        role: null,
        role_name: null,
      };
    }
    const own = custom.find((role) => role.id === one.custom_role_id);
    const roleName = own?.name ?? one.role.charAt(0).toUpperCase() + one.role.slice(1);
    return { staff_id: id, staff_name: one.name, role: own?.id ?? one.role, role_name: roleName };
  };
}

const rounded = (rate: number): number => Math.round(rate * 100) / 100;

function byKind<Value>(of: (kind: LeakKind) => Value): Record<LeakKind, Value> {
  return Object.fromEntries(LEAK_KINDS.map((kind) => [kind, of(kind)])) as Record<LeakKind, Value>;
}

function figureView(kind: LeakKind, sums: LeakSums): LeakageView['totals'][LeakKind] {
  const rate = rateOf(kind, sums);
  const amount = toMajor(sums[`${kind}.amount`] ?? 0);
  return { count: sums[`${kind}.count`] ?? 0, amount, rate: rate === null ? null : rounded(rate) };
}

function cashView(sums: LeakSums): LeakageView['cash'] {
  const shortMinor = sums['cash_variance.short'] ?? 0;
  return {
    ...{ shifts: sums['cash.count'] ?? 0, taken: toMajor(sums['cash.amount'] ?? 0) },
    ...{ short: toMajor(shortMinor), over: toMajor((sums['cash_variance.amount'] ?? 0) - shortMinor) },
  };
}

export async function leakageOf(scope: Scope, filter: StaffFilter): Promise<LeakageView> {
  const [summed, identify] = await Promise.all([sumsByPerson(scope, filter), identities(scope)]);
  const total: LeakSums = {};
  for (const sums of summed.people.values()) {
    for (const measure of Object.keys(sums) as LeakMeasure[])
      total[measure] = (total[measure] ?? 0) + (sums[measure] ?? 0);
  }
  const people = [...summed.people]
    .map(([id, sums]): Person & Identity => ({ ...identify(id), sums }))
    .filter(
      ({ role, sums }) =>
        LEAK_KINDS.some((kind) => sums[`${kind}.count`]) ||
        (role !== null && (sums['bills.count'] || sums['cash.count'])),
    )
    .sort((a, b) => a.staff_name.localeCompare(b.staff_name) || a.staff_id.localeCompare(b.staff_id));
  const compare = byKind((kind) => comparing(kind, people));
  // Two people may have handled one bill, so the restaurant's own rates are of what was sold.
  const sold = { ...total, 'bills.count': total['sold.count'] ?? 0, 'bills.amount': total['sold.amount'] ?? 0 };
  return {
    ...{ from: filter.from, to: filter.to, currency: filter.currency, other_currencies: summed.otherCurrencies },
    totals: byKind((kind) => figureView(kind, sold)),
    cash: cashView(total),
    people: people.map((person) => {
      const { staff_id, staff_name, role_name, sums } = person;
      return {
        ...{ staff_id, staff_name, role_name, cash: cashView(sums) },
        handled: { bills: sums['bills.count'] ?? 0, amount: toMajor(sums['bills.amount'] ?? 0) },
        figures: byKind((kind) => {
          const { peers, standsOut } = compare[kind](person);
          return {
            ...figureView(kind, sums),
            peers: peers && { ...peers, median: rounded(peers.median) },
            stands_out: standsOut,
          };
        }),
      };
    }),
  };
}

export function evidenceView(one: Filed, identify: Identify, shiftId: string | null): EvidenceView {
  const { id, kind, at, currency, subject, reason, approvedBy } = one;
  const { staff_id, staff_name } = identify(one.staffId);
  return {
    ...{ id, kind, at, currency, subject, reason, staff_id, staff_name, amount: toMajor(one.amountMinor) },
    ...{ business_date: one.businessDate, outlet_id: one.outletId, order_id: one.orderId, shift_id: shiftId },
    approved_by_name: approvedBy && identify(approvedBy).staff_name,
  };
}
