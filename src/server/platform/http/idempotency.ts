import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../../../domain/durations.ts';
import { slowDigest } from '../auth/passwords.ts';
import { instantOf } from '../clock.ts';
import type { Scope } from '../database/scope.ts';
import { sha256 } from '../ids.ts';
import { badInput, clash } from './refusal.ts';

const KEY_LIFETIME_MS = 7 * DAY_MS;
const BYTES_HASHED_AT_ONCE = 1024 * 1024;
const MAX_KEY_LENGTH = 255;
const SECRET_FIELDS = new Set(['password', 'pin', 'credential', 'clientSecret', 'secret']);

export interface Attempt {
  key: string;
  /** With `path`, what the key is scoped to. */
  callerId: string;
  path: string;
  /** Everything else that decides what the call does. */
  input: object;
  /** `fileDigest` of a file, or `secretsDigest` of a body. */
  opaque: Uint8Array;
}

export function idempotencyKey(header: string | string[] | undefined): string | undefined {
  if (header === undefined) return undefined;
  if (typeof header === 'string' && header.length > 0 && header.length <= MAX_KEY_LENGTH) return header;
  throw badInput('Idempotency-Key', `An idempotency key has 1 to ${MAX_KEY_LENGTH} characters`);
}

/** A small file stands for itself. A large one is hashed in pieces, and before the transaction, so that no sale waits. */
export async function fileDigest(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes.length <= BYTES_HASHED_AT_ONCE) return bytes;
  const hash = createHash('sha256');
  for (let at = 0; at < bytes.length; at += BYTES_HASHED_AT_ONCE) {
    hash.update(bytes.subarray(at, at + BYTES_HASHED_AT_ONCE));
    await sleep(1);
  }
  return hash.digest();
}

/** Lets a repeat with another password be told apart, while being no quicker to guess from than the password's hash. */
export async function secretsDigest(body: unknown, salt: string): Promise<Uint8Array> {
  const secrets = Object.entries(body ?? {}).filter(([name]) => SECRET_FIELDS.has(name));
  return secrets.length === 0 ? new Uint8Array() : slowDigest(JSON.stringify(secrets), salt);
}

function withoutSecrets(value: unknown): string {
  return JSON.stringify(value, (name, inner) => {
    // There are too few card numbers and CVVs for any hash to hide one, however slow.
    if (name === 'cardNumber') return String(inner).slice(-4);
    return name === 'cvv' || SECRET_FIELDS.has(name) ? null : inner;
  });
}

/**
 * Does the work once for each key. The key is claimed in the work's own transaction, so a concurrent repeat waits for
 * it, and a failure takes the key away with it.
 */
export async function once(
  scope: Scope,
  attempt: Attempt,
  nowMs: number,
  work: () => Promise<unknown>,
): Promise<unknown> {
  const keyHash = sha256(attempt.callerId, attempt.path, attempt.key);
  const claim = {
    fingerprint: sha256(withoutSecrets(attempt.input), attempt.opaque),
    answer: null,
    created_at: instantOf(nowMs),
  };
  const claimed = await scope
    .insert('idempotency_keys', [{ key_hash: keyHash, ...claim }])
    .onConflict((existing) =>
      existing
        .columns(['tenant_id', 'key_hash'])
        .doUpdateSet(claim)
        .where('idempotency_keys.created_at', '<', instantOf(nowMs - KEY_LIFETIME_MS)),
    )
    .returning('key_hash')
    .executeTakeFirst();

  if (claimed) {
    const answer = await work();
    await scope
      .update('idempotency_keys')
      .set({ answer: withoutSecrets(answer) })
      .where('key_hash', '=', keyHash)
      .execute();
    return answer;
  }
  const first = await scope
    .select('idempotency_keys')
    .selectAll()
    .where('key_hash', '=', keyHash)
    .executeTakeFirstOrThrow();
  if (first.fingerprint !== claim.fingerprint) {
    throw clash('Idempotency-Key', 'idempotency_key_reused', 'This key was already used for a different request');
  }
  return JSON.parse(first.answer ?? 'null');
}

export async function forgetOldKeys(scope: Scope, nowMs: number): Promise<void> {
  await scope
    .delete('idempotency_keys')
    .where('created_at', '<', instantOf(nowMs - KEY_LIFETIME_MS))
    .execute();
}
