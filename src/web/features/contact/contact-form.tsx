import { Send } from 'lucide-react';
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { CONTACT_FIELDS, CONTACT_RULES, type ContactField, INQUIRY_TYPES } from '../../../domain/enquiries/contact.ts';
import type { ApiError } from '../../platform/api.ts';
import { useIsLive } from '../../platform/use-is-live.ts';
import { Button } from '../../ui/button.tsx';
import type { FieldOf } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextArea, TextField } from '../../ui/text-field.tsx';
import { SendFailure } from './send-failure.tsx';

export type ContactValues = Record<ContactField, string>;
type Faults = Partial<Record<ContactField, string | null>>;

const TYPE_OPTIONS = INQUIRY_TYPES.map((type) => ({ value: type, label: type }));

interface ContactFormProps {
  isSending: boolean;
  error: ApiError | undefined;
  onSend(values: ContactValues): void;
}

function valuesOf(form: HTMLFormElement): ContactValues {
  const data = new FormData(form);
  return Object.fromEntries(CONTACT_FIELDS.map((name) => [name, String(data.get(name) ?? '').trim()])) as ContactValues;
}

/** The fields hold their own text, so whatever was typed before the page's script arrived is kept. */
export function ContactForm({ isSending, error, onSend }: ContactFormProps): ReactElement {
  const [faults, setFaults] = useState<Faults>({});
  const button = useRef<HTMLButtonElement>(null);
  const isLive = useIsLive();

  useEffect(() => {
    // The button lost the keyboard while it was disabled.
    if (error && document.activeElement === document.body) button.current?.focus();
  }, [error]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const values = valuesOf(form);
    const found: Faults = Object.fromEntries(CONTACT_FIELDS.map((name) => [name, CONTACT_RULES[name](values[name])]));
    setFaults(found);
    const first = CONTACT_FIELDS.find((name) => found[name]);
    if (first) form.querySelector<HTMLElement>(`[name=${first}]`)?.focus();
    else onSend(values);
  }

  const field = (name: ContactField, label: string): FieldOf<{ name: string; onChange(): void }> => ({
    name,
    label,
    size: 'touch',
    error: faults[name],
    onChange: () => setFaults((before) => ({ ...before, [name]: null })),
  });

  return (
    <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      <TextField {...field('name', 'Name *')} required autoComplete="name" />
      <TextField {...field('email', 'Email *')} required type="email" autoComplete="email" />
      <TextField {...field('company', 'Company')} autoComplete="organization" />
      <TextField {...field('phone', 'Phone *')} required type="tel" autoComplete="tel" />
      <SelectField
        {...field('inquiry_type', 'Inquiry Type *')}
        required
        options={TYPE_OPTIONS}
        className="col-span-full"
      >
        <option value="">Choose one</option>
      </SelectField>
      <TextArea {...field('message', 'Message *')} required rows={6} className="col-span-full" />
      {error && <SendFailure error={error} />}
      <Button
        ref={button}
        type="submit"
        variant="primary"
        size="touch"
        icon={Send}
        busy={isSending}
        disabled={isSending || !isLive}
        className="col-span-full"
      >
        {isSending ? 'Sending...' : 'Send Message'}
      </Button>
    </form>
  );
}
