import { type ExchangeRequest, MAX_COMMANDS_PER_EXCHANGE, MAX_EXCHANGE_BYTES } from '../protocol/sync/exchange.ts';
import type { Fact } from '../protocol/sync/facts.ts';
import { type Holdings, isRejected, unsentOf } from './holdings.ts';

/** Leaves room for the rest of the request. */
export const MAX_COMMAND_BYTES = MAX_EXCHANGE_BYTES - 1024;
/** Far below the server's limit, so that a backlog gets through a weak mobile link. A larger command goes alone. */
export const BATCH_BYTES = 256 * 1024;

const encoder = new TextEncoder();

export function byteSize(fact: Fact): number {
  return encoder.encode(JSON.stringify(fact)).length;
}

/** The next run of unsent commands. It stops at a rejected one, which the request after it tells the server to skip. */
export function nextRequest(held: Holdings): ExchangeRequest {
  const { head } = held;
  let first = head.confirmed + 1;
  while (isRejected(head, first)) first += 1;
  const oldestSequence = first > head.confirmed + 1 ? Math.max(first, head.oldest) : head.oldest;

  const commands: Fact[] = [];
  let bytes = 0;
  for (const fact of unsentOf(held).slice(0, MAX_COMMANDS_PER_EXCHANGE)) {
    bytes += byteSize(fact);
    const previous = commands.at(-1);
    if (previous && (bytes > BATCH_BYTES || fact.sequence !== previous.sequence + 1)) break;
    commands.push(fact);
  }
  return { cursor: head.cursor, oldestSequence, commands: commands.map((fact) => ({ ...fact })) };
}
