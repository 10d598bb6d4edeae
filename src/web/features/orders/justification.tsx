import type { ReactElement } from 'react';
import { PIN_PATTERN } from '../../../domain/staff/pin.ts';
import type { Form, Reader } from '../../platform/form.ts';
import { PinField } from '../../ui/pin-field.tsx';
import { TextField } from '../../ui/text-field.tsx';

/** Why money or food is being taken back, and who allows it when the user may not by themselves. */
export interface Justification {
  reason: string;
  manager_pin: string;
}

export const NO_JUSTIFICATION: Justification = { reason: '', manager_pin: '' };

export function checkJustification(read: Reader, values: Justification, needsApproval: boolean): void {
  if (values.reason.trim() === '') read.refuse('reason', 'Give a reason');
  if (needsApproval && !PIN_PATTERN.test(values.manager_pin)) read.refuse('manager_pin', 'A PIN is 4 to 8 digits');
}

export function approvalHeaders({ manager_pin: pin }: Justification): Record<string, string> {
  return pin === '' ? {} : { 'X-Manager-Pin': pin };
}

interface JustificationFieldsProps {
  form: Pick<Form<Justification>, 'text'>;
  hint: string;
  needsApproval: boolean;
}

export function JustificationFields({ form, hint, needsApproval }: JustificationFieldsProps): ReactElement {
  return (
    <>
      <TextField label="Reason" hint={hint} autoComplete="off" {...form.text('reason')} />
      {needsApproval && (
        <PinField label="Manager’s PIN" hint="A manager or owner has to approve this." {...form.text('manager_pin')} />
      )}
    </>
  );
}
