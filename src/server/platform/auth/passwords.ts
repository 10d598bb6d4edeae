import { hash, hashRaw, verify } from '@node-rs/argon2';
import { newSecret } from '../ids.ts';

/** Argon2id at 19 MiB and two passes. A hash records its own parameters, so these can be raised. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

let decoy: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

/** Takes as long for an account that does not exist as for one that does. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  decoy ??= hashPassword(newSecret());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}

/** As slow as a password's hash, but the same each time for one salt. */
export function slowDigest(text: string, salt: string): Promise<Uint8Array> {
  return hashRaw(text, { ...COST, salt: Buffer.from(salt) });
}
