import type { ReactElement } from 'react';
import { BOOKING_RULE_LIMITS } from '../../../../domain/reservation/booking-rules.ts';
import type { Form } from '../../../platform/form.ts';
import { newRow, withChange, without } from '../../../platform/rows.ts';
import { Card } from '../../../ui/card.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import type { RulesDraft } from './rules-draft.ts';

const FIELDS = [
  { name: 'from', label: 'First day', type: 'date' },
  { name: 'to', label: 'Last day', type: 'date' },
  { name: 'reason', label: 'Reason', type: 'text' },
] as const;

export function ClosuresCard({ form }: { form: Form<RulesDraft> }): ReactElement {
  const { closures } = form.values;
  return (
    <Card title="Closures" description="Holidays and private events. Reservations already taken for them stand.">
      <RowList
        rows={closures}
        noun="closure"
        min={0}
        max={BOOKING_RULE_LIMITS.closures}
        rowClassName="border-b pb-3 sm:grid-cols-3"
        onAdd={() => form.set({ closures: [...closures, newRow({ from: '', to: '', reason: '' })] })}
        onRemove={(row) => form.set({ closures: without(closures, row) })}
      >
        {(row, index) =>
          FIELDS.map(({ name, label, type }) => (
            <TextField
              key={name}
              label={label}
              type={type}
              value={row[name]}
              error={form.error(`closures.${index}.${name}`)}
              onChange={({ target }) => form.set({ closures: withChange(closures, row, { [name]: target.value }) })}
            />
          ))
        }
      </RowList>
    </Card>
  );
}
