import type { ComponentProps, ReactElement } from 'react';
import { TextField } from './text-field.tsx';

const LONGEST_PIN = 8;

export function PinField(props: ComponentProps<typeof TextField>): ReactElement {
  // With any other `autoComplete` the browser fills in, or offers to save, an account's password.
  return (
    <TextField {...props} type="password" inputMode="numeric" autoComplete="one-time-code" maxLength={LONGEST_PIN} />
  );
}
