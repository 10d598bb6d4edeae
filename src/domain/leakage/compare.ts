import type { LeakSums } from './incident.ts';
import { KIND_RULES, type LeakKind } from './kinds.ts';

export const EVIDENCE = {
  /** Somebody who handled fewer is neither compared nor a peer. */
  least: { bills: 20, cash: 5 },
  peers: 2,
  occasions: 5,
  /** How many times their peers' rate. Other roles have other duties, so it takes more to stand out from them. */
  times: { role: 2, staff: 3 },
  /** Standard deviations of a Poisson count. */
  deviations: 3.5,
} as const;

export interface Person {
  /** People with the same one are peers. Null for a channel, or a person who is not known. */
  role: string | null;
  sums: LeakSums;
}

export interface Peers {
  among: keyof typeof EVIDENCE.times;
  count: number;
  median: number;
}

export interface Comparison {
  rate: number | null;
  peers: Peers | null;
  standsOut: boolean;
}

export function rateOf(kind: LeakKind, sums: LeakSums): number | null {
  const { measure, base } = KIND_RULES[kind];
  const whole = sums[`${base}.${measure}`] ?? 0;
  return whole > 0 ? (100 * (sums[`${kind}.${measure}`] ?? 0)) / whole : null;
}

interface Rated {
  person: Person;
  rate: number;
}

/** Of rates in order, leaving out the person's own. */
function peersAmong(sorted: readonly Rated[], person: Person, among: Peers['among']): Peers | null {
  const others = sorted.filter(
    (one) => one.person !== person && (among === 'staff' || one.person.role === person.role),
  );
  if (others.length < EVIDENCE.peers) return null;
  const at = (index: number): number => others[index]?.rate ?? 0;
  return { among, count: others.length, median: (at((others.length - 1) >> 1) + at(others.length >> 1)) / 2 };
}

function standsOut(kind: LeakKind, { person, rate }: Rated, { among, median }: Peers): boolean {
  const { floor } = KIND_RULES[kind];
  const occasions = person.sums[`${kind}.occasions`] ?? 0;
  if (occasions < EVIDENCE.occasions || rate < floor || rate < EVIDENCE.times[among] * median) return false;
  // Peers who did none in a short range are no proof that none is usual.
  const expected = (occasions * Math.max(median, floor / 2)) / rate;
  return occasions >= expected + EVIDENCE.deviations * Math.sqrt(expected);
}

/** Sets a person against the others in their role or, where those are too few, against all the other staff. */
export function comparing(kind: LeakKind, people: readonly Person[]): (person: Person) => Comparison {
  const { base } = KIND_RULES[kind];
  const rated = people
    .flatMap((person): Rated[] => {
      const rate = rateOf(kind, person.sums);
      const hasEnough = (person.sums[`${base}.count`] ?? 0) >= EVIDENCE.least[base];
      return rate !== null && person.role !== null && hasEnough ? [{ person, rate }] : [];
    })
    .sort((a, b) => a.rate - b.rate);
  return (person) => {
    const own = rated.find((one) => one.person === person);
    const peers = own ? (peersAmong(rated, person, 'role') ?? peersAmong(rated, person, 'staff')) : null;
    // What an owner gives away is their own, and staff are no measure of it.
    const isExcused = person.role === 'owner' && peers?.among === 'staff';
    return {
      rate: rateOf(kind, person.sums),
      peers,
      standsOut: !!own && !!peers && !isExcused && standsOut(kind, own, peers),
    };
  };
}
