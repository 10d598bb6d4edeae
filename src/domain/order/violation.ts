/**
 * A broken rule. A screen or a REST route refuses the command; a device's fact has already happened, so the server
 * applies it and flags it for review, unless it is `impossible` and so is parked.
 */
export interface Violation {
  code: string;
  message: string;
  field: string;
  kind: 'invalid' | 'missing' | 'conflict';
  impossible?: true;
}

export function invalid(field: string, code: string, message: string): Violation {
  return { kind: 'invalid', field, code, message };
}

export function conflict(field: string, code: string, message: string): Violation {
  return { kind: 'conflict', field, code, message };
}

export function missing(field: string, what: string): Violation {
  return { kind: 'missing', field, code: 'not_found', message: `${what} was not found`, impossible: true };
}

export function impossible(violation: Violation): Violation {
  return { ...violation, impossible: true };
}

export function isViolation(value: object): value is Violation {
  return 'code' in value && 'kind' in value;
}
