import { COUNT_LIMITS, lineKey } from '../../../domain/counts/count.ts';
import type { CountedLine } from '../../../protocol/routes/counts.ts';
import { ApiError } from '../../platform/api.ts';

/** What is in each of a line's boxes, by unit. */
export type Typed = Record<string, string>;

export interface KeptLine {
  countId: string;
  itemId: string;
  placeId: string;
  name: string;
  typed: Typed;
  /** By this phone's clock. */
  countedAt: string;
  /** It is not sent again until somebody acts on this. */
  refused?: { message: string; isClosed: boolean };
  /** The revision of the count that has it. Until the sheet on screen is as new, this copy is the one to show. */
  savedIn?: number;
}

export interface OutboxState {
  lines: readonly KeptLine[];
  /** Why the last try got nowhere. */
  trouble: string | null;
  /** False when the browser would not store them, so that they last only as long as the page. */
  isStored: boolean;
}

interface Ports {
  read(): KeptLine[];
  write(lines: readonly KeptLine[]): void;
  send(countId: string, body: { lines: CountedLine[]; sent_at: string }): Promise<{ revision: number }>;
  now(): string;
}

export interface Outbox {
  state(): OutboxState;
  watch(listener: () => void): () => void;
  keep(line: Pick<KeptLine, 'countId' | 'itemId' | 'placeId' | 'name' | 'typed'>): void;
  /** Sends all that waits. It never throws. */
  flush(): Promise<void>;
  /** Gives a closed count's stranded lines to another count, or with null drops them. */
  rehome(countId: string, toId: string | null): void;
}

export function amountsOf(typed: Typed): { quantity: number; unit: string }[] {
  return Object.entries(typed).flatMap(([unit, text]) => (/\d/.test(text) ? { quantity: Number(text), unit } : []));
}

export function isWaiting(line: KeptLine): boolean {
  return !line.refused && line.savedIn === undefined;
}

const keyOf = ({ countId, itemId, placeId }: KeptLine): string => `${countId} ${lineKey(itemId, placeId)}`;
const versionOf = (line: KeptLine): string => JSON.stringify([keyOf(line), line.countedAt, line.typed]);

/** A refusal that trying again will not mend, as the reason for each line that it is about. */
function refusalsIn(error: unknown, sent: readonly KeptLine[]): Map<string, KeptLine['refused']> {
  if (!(error instanceof ApiError) || !error.isExplained || ![400, 404, 409].includes(error.status)) return new Map();
  const named = Object.entries(error.fields).flatMap(([field, message]) => {
    const line = sent[Number(/^lines\.(\d+)/.exec(field)?.[1])];
    return line ? [[versionOf(line), { message, isClosed: false }] as const] : [];
  });
  const refused = { message: error.message, isClosed: error.code === 'count_closed' };
  return new Map(named.length > 0 ? named : sent.map((line) => [versionOf(line), refused]));
}

/** A count's lines are stored on the phone first and sent from there, so that a cold room with no signal loses none. */
export function createOutbox({ read, write, send, now }: Ports): Outbox {
  const listeners = new Set<() => void>();
  let state: OutboxState = { lines: [], trouble: null, isStored: true };
  let sending: Promise<void> | null = null;

  /** Storage is read each time, since another tab may be counting too. */
  function change(edit: (lines: KeptLine[]) => KeptLine[], trouble = state.trouble): void {
    let known = [...state.lines];
    let isStored = true;
    try {
      if (state.isStored) {
        const saved = known.filter(({ savedIn }) => savedIn !== undefined);
        const own = new Map(known.map((line) => [JSON.stringify(line), line]));
        // A line that has not changed stays the same object, and its row is not drawn again.
        const stored = read().map((line) => own.get(JSON.stringify(line)) ?? line);
        known = [...new Map([...saved, ...stored].map((line) => [keyOf(line), line])).values()];
      }
    } catch {
      // What is in memory stands in for it.
    }
    const lines = edit(known);
    try {
      write(lines.filter(({ savedIn }) => savedIn === undefined));
    } catch {
      isStored = false;
    }
    state = { lines, trouble, isStored };
    for (const listener of listeners) listener();
  }

  async function drain(): Promise<void> {
    change((lines) => lines);
    for (let first = state.lines.find(isWaiting); first; first = state.lines.find(isWaiting)) {
      const { countId } = first;
      const sent = state.lines
        .filter((line) => isWaiting(line) && line.countId === countId)
        .slice(0, COUNT_LIMITS.linesInSave);
      const lines = sent.map(({ itemId, placeId, typed, countedAt }) => ({
        item_id: itemId,
        place_id: placeId,
        amounts: amountsOf(typed),
        counted_at: countedAt,
      }));
      try {
        const { revision } = await send(countId, { lines, sent_at: now() });
        const versions = new Set(sent.map(versionOf));
        change(
          (all) => all.map((line) => (versions.has(versionOf(line)) ? { ...line, savedIn: revision } : line)),
          null,
        );
      } catch (error) {
        const refusals = refusalsIn(error, sent);
        if (refusals.size === 0) return change((all) => all, (error as Error).message);
        const marked = (line: KeptLine): KeptLine => {
          const refused = refusals.get(versionOf(line));
          return refused ? { ...line, refused } : line;
        };
        change((all) => all.map(marked), null);
      }
    }
  }

  change((lines) => lines);
  return {
    state: () => state,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    keep(given) {
      const line = { ...given, countedAt: now() };
      change((lines) => [...lines.filter((other) => keyOf(other) !== keyOf(line)), line]);
    },
    flush() {
      sending ??= drain().finally(() => {
        sending = null;
      });
      return sending;
    },
    rehome(countId, toId) {
      change((lines) =>
        lines.flatMap((line) => {
          if (line.countId !== countId || !line.refused) return line;
          const { refused: _, ...stranded } = line;
          return toId === null ? [] : { ...stranded, countId: toId };
        }),
      );
    },
  };
}
