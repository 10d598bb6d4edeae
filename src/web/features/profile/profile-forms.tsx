import type { ReactElement } from 'react';
import { useUser } from '../../platform/office.ts';
import { PinField } from '../../ui/pin-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { FormCard } from './form-card.tsx';
import { useProfileForm } from './use-profile-form.ts';

const CURRENT_PASSWORD = { label: 'Current password', type: 'password', autoComplete: 'current-password' };
const NEW_PASSWORD = { type: 'password', autoComplete: 'new-password' };

export function DetailsForm(): ReactElement {
  const user = useUser();
  const isNew = (email: string): boolean => email.trim().toLowerCase() !== user.email;
  const form = useProfileForm({
    initial: { name: user.name, email: user.email, currentPassword: '' },
    body: (values) => (isNew(values.email) ? values : { name: values.name }),
    saved: 'Your details are saved',
    secrets: { currentPassword: '' },
  });
  const isConfirmed = user.emailVerified && !isNew(form.values.email);
  return (
    <FormCard title="Your details" action="Save details" form={form}>
      <TextField label="Name" autoComplete="name" {...form.text('name')} />
      <TextField
        label="Email"
        type="email"
        autoComplete="email"
        hint={isConfirmed && 'Confirmed.'}
        {...form.text('email')}
      />
      {isNew(form.values.email) && (
        <TextField {...CURRENT_PASSWORD} hint="Needed to change your email." {...form.text('currentPassword')} />
      )}
    </FormCard>
  );
}

export function PasswordForm(): ReactElement {
  const empty = { currentPassword: '', password: '', again: '' };
  const form = useProfileForm({
    initial: empty,
    body: ({ again, ...passwords }, read) => {
      if (again !== passwords.password) read.refuse('again', 'The two passwords differ');
      return passwords;
    },
    saved: 'Your password is changed',
    secrets: empty,
  });
  return (
    <FormCard
      title="Password"
      description="Changing it signs you out everywhere else."
      action="Change password"
      form={form}
    >
      <TextField {...CURRENT_PASSWORD} {...form.text('currentPassword')} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...NEW_PASSWORD} label="New password" hint="At least 8 characters." {...form.text('password')} />
        <TextField {...NEW_PASSWORD} label="New password again" {...form.text('again')} />
      </div>
    </FormCard>
  );
}

export function PinForm(): ReactElement {
  const { hasPin } = useUser();
  const form = useProfileForm({
    initial: { pin: '' },
    body: (values) => values,
    saved: 'Your PIN is saved',
    secrets: { pin: '' },
  });
  return (
    <FormCard
      title="Till PIN"
      description={`${hasPin ? 'You have a PIN.' : 'You have no PIN yet.'} It says who is at a till, or who approved something.`}
      action={hasPin ? 'Change PIN' : 'Set PIN'}
      form={form}
    >
      <PinField label="New PIN" hint="4 to 8 digits that nobody else here uses." {...form.text('pin')} />
    </FormCard>
  );
}
