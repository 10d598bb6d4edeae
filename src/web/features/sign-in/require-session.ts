import type { SignedIn } from '../../../protocol/routes/auth.ts';
import { ApiError } from '../../platform/api.ts';

/** A proxy in the way can answer 200 with JSON of its own, which signs nobody in. */
export function requireSession(answer: SignedIn | undefined): SignedIn {
  if (answer?.user && answer.token) return answer;
  throw new ApiError(400, { error: 'no_session', message: 'The server answered, but did not sign you in.' });
}
