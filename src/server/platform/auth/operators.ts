import { instantOf } from '../clock.ts';
import { NO_TENANT } from '../database/database.ts';
import { Refusal } from '../http/refusal.ts';
import { newSecret, sha256 } from '../ids.ts';
import type { Services } from '../services.ts';
import type { OperatorCaller } from './caller.ts';

/** It names no tenant, so it cannot be read as a restaurant's token, nor one of those as this. */
export function newOperatorToken(): { token: string; hash: string } {
  const token = `pgo.${newSecret()}`;
  return { token, hash: sha256(token) };
}

export async function admitOperator(
  { database, clock }: Services,
  authorization: string | undefined,
): Promise<OperatorCaller> {
  const token = /^Bearer +(pgo\.[\w-]{43})$/i.exec(authorization ?? '')?.[1];
  if (!token) throw new Refusal(401, 'not_signed_in', 'Please sign in as an operator');
  const caller = await database.read(NO_TENANT, ({ shared }) =>
    shared
      .selectFrom('operator_sessions')
      .innerJoin('operators', 'operators.id', 'operator_id')
      .select(['operators.id as operatorId', 'email', 'operator_sessions.id as sessionId'])
      .where('token_hash', '=', sha256(token))
      .where('expires_at', '>', instantOf(clock()))
      .executeTakeFirst(),
  );
  if (!caller) throw new Refusal(401, 'not_signed_in', 'Your session has ended. Please sign in again');
  return caller;
}
