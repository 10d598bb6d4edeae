import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import type { OperatorCaller } from './caller.ts';

export async function admitOperator(_services: Services, _authorization: string | undefined): Promise<OperatorCaller> {
  throw new Refusal(401, 'not_signed_in', 'Please sign in');
}
