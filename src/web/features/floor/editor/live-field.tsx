import { type ReactElement, type Ref, useState } from 'react';
import { SuggestField } from '../../../ui/suggest-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';

interface LiveFieldProps {
  label: string;
  value: string;
  /** Why this text cannot be taken, if it cannot. */
  faultOf?: (text: string) => string | undefined;
  onChange: (text: string) => void;
  suggestions?: readonly string[];
  maxLength?: number;
  inputMode?: 'numeric';
  ref?: Ref<HTMLInputElement>;
}

/** Passes on each good value as it is typed. Left with a bad one, it goes back to the value that it was entered with. */
export function LiveField({ value, faultOf, onChange, suggestions, ...field }: LiveFieldProps): ReactElement {
  const [typing, setTyping] = useState<{ text: string; was: string } | null>(null);
  const error = typing ? faultOf?.(typing.text.trim()) : undefined;
  const control = {
    ...field,
    error,
    value: typing?.text ?? value,
    onChange({ target: { value: text } }: { target: HTMLInputElement }): void {
      setTyping({ text, was: typing?.was ?? value });
      if (!faultOf?.(text.trim())) onChange(text.trim());
    },
    onBlur(): void {
      if (typing && error && typing.was !== value) onChange(typing.was);
      setTyping(null);
    },
  };
  return suggestions ? (
    <SuggestField suggestions={suggestions} {...control} />
  ) : (
    <TextField autoComplete="off" {...control} />
  );
}

interface WholeFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function WholeField({ label, value, min, max, onChange }: WholeFieldProps): ReactElement {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return (
    <LiveField
      label={label}
      inputMode="numeric"
      value={String(value)}
      faultOf={(text) => (fits(text) ? undefined : `From ${min} to ${max}`)}
      onChange={(text) => onChange(Number(text))}
    />
  );
}
