import { KIND_RULES, LEAK_KINDS, type LeakKind } from '../../../domain/leakage/kinds.ts';
import { comparisonText, NO_FINDING, NOT_TO_BE_ADDED, rateText } from '../../../domain/leakage/wording.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { type Cells, type Column, columnsOf } from '../../../domain/reports/table.ts';
import { EVIDENCE_PER_FILE, type LeakageView } from '../../../protocol/routes/leakage.ts';
import type { TableView } from '../../../protocol/routes/report-catalogue.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput } from '../../platform/http/refusal.ts';
import type { Printable } from '../insight/wording.ts';
import { loadOutlets } from '../outlets/outlets.ts';
import { type EvidenceFilter, incidentsBehind } from './evidence.ts';
import { evidenceView, identities, leakageOf } from './report.ts';
import type { StaffFilter } from './sums.ts';

function table(title: string, description: string, columns: Column[], rows: Cells[], total?: Cells): TableView {
  return {
    ...{ key: title, title, description, columns, measure: 'amount', total: total ?? null },
    rows: rows.map((cells, place) => ({ key: String(place), cells, behind: null, strong: false })),
  };
}

function printable(
  { from, to, currency }: StaffFilter,
  parts: Pick<Printable, 'report' | 'title' | 'outlets' | 'tables' | 'notes' | 'other_currencies'>,
): Printable {
  return {
    from,
    to,
    currency,
    channel: null,
    before: null,
    imported: { orders: 0, total: 0 },
    headlines: [],
    ...parts,
  };
}

function byPerson({ people, totals }: LeakageView): TableView {
  const figuresOf = (figures: LeakageView['totals']): Cells =>
    Object.fromEntries(LEAK_KINDS.map((kind) => [kind, figures[kind][KIND_RULES[kind].measure]]));
  const kinds = LEAK_KINDS.map((key): Column => {
    const { label, measure } = KIND_RULES[key];
    return { key, label, type: measure === 'amount' ? 'money' : 'number' };
  });
  const who = columnsOf({
    person: ['Person', 'text'],
    role: ['Role', 'text'],
    bills: ['Bills handled', 'number'],
    handled: ['Their value', 'money'],
    cash: ['Cash in their shifts', 'money'],
  });
  const rows = people.map(({ staff_name: person, role_name: role, handled, cash, figures }) => ({
    ...{ person, role, bills: handled.bills, handled: handled.amount, cash: cash.taken },
    ...figuresOf(figures),
  }));
  return table('By person', NOT_TO_BE_ADDED, [...who, ...kinds], rows, { person: 'Total', ...figuresOf(totals) });
}

function againstPeers(kind: LeakKind, { people }: LeakageView): TableView {
  const { label, measure } = KIND_RULES[kind];
  const rateType = measure === 'amount' ? 'percent' : 'number';
  const columns = columnsOf({
    person: ['Person', 'text'],
    count: ['Times', 'number'],
    rate: ['Rate', rateType],
    median: ['Peers’ median', rateType],
    among: ['Peers', 'text'],
    mark: ['Worth a look', 'text'],
  });
  const rows = people
    .filter(({ figures }) => figures[kind].count > 0)
    .map(
      ({
        staff_name: person,
        figures: {
          [kind]: { count, rate, peers, stands_out },
        },
      }) => ({
        ...{ person, count, rate, median: peers?.median ?? null, mark: stands_out ? 'Yes' : null },
        among: peers && `${peers.count} ${peers.among === 'role' ? 'in their role' : 'in any role'}`,
      }),
    );
  return table(label, rateText(kind), columns, rows);
}

export async function printableLeakage(scope: Scope, filter: StaffFilter): Promise<Printable> {
  const [report, outlets] = await Promise.all([leakageOf(scope, filter), loadOutlets(scope, filter.outletIds)]);
  const marked = report.people.flatMap(({ staff_name, figures }) =>
    LEAK_KINDS.filter((kind) => figures[kind].stands_out).map(
      (kind) => `Worth a look. ${KIND_RULES[kind].label}, ${staff_name}: ${comparisonText(kind, figures[kind])}`,
    ),
  );
  return printable(filter, {
    ...{ report: 'leakage', title: 'Leakage', other_currencies: report.other_currencies },
    outlets: outlets.map(({ settings }) => settings.name),
    tables: [byPerson(report), ...LEAK_KINDS.map((kind) => againstPeers(kind, report))],
    notes: marked.length > 0 ? [...marked, NO_FINDING] : [],
  });
}

export async function printableEvidence(scope: Scope, filter: EvidenceFilter): Promise<Printable> {
  const [page, outlets, identify] = await Promise.all([
    incidentsBehind(scope, filter, { limit: EVIDENCE_PER_FILE }),
    loadOutlets(scope, filter.outletIds),
    identities(scope),
  ]);
  if (page.nextCursor) {
    throw badInput('from', `A file holds at most ${EVIDENCE_PER_FILE} of these. Choose fewer dates, or one person`);
  }
  const rows = page.items.flatMap((one): Cells[] => {
    const { staff_name, subject, amount, reason, approved_by_name } = evidenceView(one, identify, null);
    const outlet = outlets.find(({ id }) => id === one.outletId);
    if (!outlet) return [];
    const { calendarDate, localTime } = stampAt(Date.parse(one.at), outlet.settings);
    const what = outlets.length > 1 ? `${subject} (${outlet.settings.name})` : subject;
    return [{ when: `${calendarDate} ${localTime}`, staff_name, what, amount, reason, approved_by_name }];
  });
  const columns = columnsOf({
    when: ['When', 'text'],
    staff_name: ['Person', 'text'],
    what: ['What', 'text'],
    reason: ['Reason', 'text'],
    approved_by_name: ['Allowed by', 'text'],
    amount: ['Amount', 'money'],
  });
  const whose = filter.staffId === undefined ? 'Everybody' : identify(filter.staffId).staff_name;
  return printable(filter, {
    ...{ report: `leakage-${filter.kind.replace('_', '-')}`, title: KIND_RULES[filter.kind].label },
    ...{ outlets: outlets.map(({ settings }) => settings.name), other_currencies: [], notes: [] },
    tables: [table(whose, 'Latest first, by the outlet’s clock.', columns, rows)],
  });
}
