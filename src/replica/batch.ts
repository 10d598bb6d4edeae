import { type ExchangeRequest, MAX_COMMANDS_PER_EXCHANGE, MAX_EXCHANGE_BYTES } from '../protocol/sync/exchange.ts';
import type { Fact } from '../protocol/sync/facts.ts';
import { type Holdings, unsentOf } from './holdings.ts';

/** Leaves room for the rest of the request. */
export const MAX_COMMAND_BYTES = MAX_EXCHANGE_BYTES - 1024;
/** Far below the server's limit, so that a backlog gets through a weak mobile link. A larger command goes alone. */
export const BATCH_BYTES = 256 * 1024;

const encoder = new TextEncoder();

export function byteSize(fact: Fact): number {
  return encoder.encode(JSON.stringify(fact)).length;
}

export function nextRequest(held: Holdings): ExchangeRequest {
  const commands: ExchangeRequest['commands'] = [];
  let bytes = 0;
  for (const fact of unsentOf(held).slice(0, MAX_COMMANDS_PER_EXCHANGE)) {
    bytes += byteSize(fact);
    if (commands.length > 0 && bytes > BATCH_BYTES) break;
    commands.push({ ...fact });
  }
  return { cursor: held.head.cursor, oldestSequence: held.head.oldest, commands };
}
