import type { ReactElement } from 'react';
import type { BookingRulesView } from '../../../../protocol/routes/booking-rules.ts';
import type { Form } from '../../../platform/form.ts';
import { Card } from '../../../ui/card.tsx';
import { Switch } from '../../../ui/checkbox.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import type { RulesDraft } from './rules-draft.ts';

const FIELDS = [
  { name: 'max_party_size', label: 'Largest party' },
  { name: 'notice_minutes', label: 'Notice (minutes)' },
  { name: 'days_ahead', label: 'Days ahead' },
] as const;

export function OnlineCard({ form, saved }: { form: Form<RulesDraft>; saved: BookingRulesView }): ReactElement {
  const { online } = form.values;
  return (
    <Card title="Online booking" description="Guests see only times with a table free, within your hours and pacing.">
      <div className="grid grid-cols-1 gap-4">
        <Switch
          label="Let guests book online"
          checked={online.enabled}
          error={form.error('online.enabled')}
          onChange={({ target }) => form.set({ online: { ...online, enabled: target.checked } })}
        />
        <div className="grid gap-3 sm:grid-cols-3">
          {FIELDS.map(({ name, label }) => (
            <TextField
              key={name}
              label={label}
              inputMode="numeric"
              value={online[name]}
              error={form.error(`online.${name}`)}
              onChange={({ target }) => form.set({ online: { ...online, [name]: target.value } })}
            />
          ))}
        </div>
        {saved.online.enabled && (
          <div className="flex flex-wrap items-center gap-4 border-t pt-4">
            <QrCode value={saved.booking_url} label="QR code of the booking page" size={128} />
            <p className="min-w-0 grow basis-48">
              <span className="block text-sm text-muted">Put this link on your website and map listing.</span>
              <a href={saved.booking_url} target="_blank" rel="noreferrer" className="link wrap-anywhere">
                {saved.booking_url}
              </a>
            </p>
          </div>
        )}
      </div>
    </Card>
  );
}
