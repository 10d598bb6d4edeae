import { createHash, randomBytes } from 'node:crypto';
import { v7 } from 'uuid';

/** Ids made by one process sort in the order they were made. */
export function newId(): string {
  return v7();
}

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\n');
  return hash.digest('hex');
}
