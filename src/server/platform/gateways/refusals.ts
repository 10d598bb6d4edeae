import { badInput, fieldRefusal, notFound, Refusal } from '../http/refusal.ts';

/** Tells the operator's log why a gateway gave no usable answer. It is never given a key or a request's body. */
export type ReportFault = (fault: string) => void;

export const NEEDS_APPROVAL =
  'Your bank wants you to approve each payment, so this card cannot be charged automatically.';

export function gatewayUnavailable(title: string): Refusal {
  return new Refusal(503, 'gateway_unavailable', `${title} is not answering. Please try again in a few minutes.`);
}

export function cardRefused(field: string, message: string): Refusal {
  return fieldRefusal(422, field, 'card_declined', message);
}

export function unknownSetup(): Refusal {
  return notFound('That card authorisation', 'token');
}

export function unfinishedSetup(): Refusal {
  return fieldRefusal(422, 'token', 'card_not_confirmed', 'The bank has not confirmed this card. Please add it again.');
}

export function badSignature(field: string): Refusal {
  return badInput(field, 'The signature does not match', 'bad_signature');
}
