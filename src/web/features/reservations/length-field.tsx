import type { ComponentProps, ReactElement } from 'react';
import { SelectField } from '../../ui/select-field.tsx';
import { lengthInWords } from './words.ts';

const USUAL_MINUTES = [30, 45, 60, 75, 90, 105, 120, 150, 180, 240, 300, 360];

interface LengthFieldProps extends Omit<ComponentProps<typeof SelectField>, 'options' | 'value'> {
  /** Minutes, or empty for `usual`. */
  value: string;
  /** The label of the empty choice, if there is one. */
  usual?: string | undefined;
}

export function LengthField({ value, usual, ...rest }: LengthFieldProps): ReactElement {
  const lengths = [...new Set([...USUAL_MINUTES, ...(value ? [Number(value)] : [])])].sort((a, b) => a - b);
  const options = lengths.map((minutes) => ({ value: String(minutes), label: lengthInWords(minutes) }));
  return <SelectField {...rest} value={value} options={usual ? [{ value: '', label: usual }, ...options] : options} />;
}
