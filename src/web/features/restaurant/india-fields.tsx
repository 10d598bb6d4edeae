import { type ReactElement, useState } from 'react';
import { chargesUtgst, gstinFault } from '../../../domain/tax/gstin.ts';
import { TextField } from '../../ui/text-field.tsx';
import type { SettingsFormProps } from './settings-draft.ts';

const GSTIN_LENGTH = 15;

export function GstinField({ form }: SettingsFormProps): ReactElement {
  const [hasLeft, setHasLeft] = useState(false);
  const { gstin } = form.values;
  const fault = gstinFault(gstin);
  // Half a number is no mistake while it is still being typed.
  const isFinished = gstin.length >= GSTIN_LENGTH || (hasLeft && gstin !== '');
  const passed = (
    <span className="font-medium text-ok">Passes its check{chargesUtgst(gstin) && '. UTGST applies'}</span>
  );
  return (
    <TextField
      label="GSTIN"
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
      value={gstin}
      onChange={({ target }) => form.set({ gstin: target.value.replace(/\s/g, '').toUpperCase() })}
      onFocus={() => setHasLeft(false)}
      onBlur={() => setHasLeft(true)}
      error={(isFinished && fault) || form.error('gstin')}
      hint={fault ? '15 characters, from your GST certificate.' : passed}
    />
  );
}

export function FssaiField({ form }: SettingsFormProps): ReactElement {
  return (
    <TextField
      label="FSSAI number"
      inputMode="numeric"
      hint="14 digits, printed on every bill."
      {...form.text('fssai')}
    />
  );
}

export function UpiField({ form }: SettingsFormProps): ReactElement {
  return (
    <TextField
      label="UPI ID"
      placeholder="name@bank"
      autoCapitalize="none"
      spellCheck={false}
      hint="The till shows a QR code for the exact amount."
      {...form.text('upi_id')}
    />
  );
}
