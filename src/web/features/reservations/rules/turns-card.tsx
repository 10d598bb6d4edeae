import type { ReactElement } from 'react';
import { BOOKING_RULE_LIMITS } from '../../../../domain/reservation/booking-rules.ts';
import { DEFAULT_DURATION_MINUTES } from '../../../../domain/reservation/reservation.ts';
import type { Form } from '../../../platform/form.ts';
import { newRow, withChange, without } from '../../../platform/rows.ts';
import { Card } from '../../../ui/card.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { LengthField } from '../length-field.tsx';
import type { RulesDraft } from './rules-draft.ts';

export function TurnsCard({ form }: { form: Form<RulesDraft> }): ReactElement {
  const { turn_times: turns } = form.values;
  const next = {
    up_to_guests: String((Number(turns.at(-1)?.up_to_guests) || 0) + 2),
    minutes: turns.at(-1)?.minutes ?? String(DEFAULT_DURATION_MINUTES),
  };
  return (
    <Card
      title="Turn times and pacing"
      description={`How long a party keeps its table. Larger parties get the last length; with none it is ${DEFAULT_DURATION_MINUTES} minutes.`}
    >
      <RowList
        rows={turns}
        noun="turn time"
        min={0}
        max={BOOKING_RULE_LIMITS.turnTimes}
        rowClassName="grid-cols-2"
        onAdd={() => form.set({ turn_times: [...turns, newRow(next)] })}
        onRemove={(row) => form.set({ turn_times: without(turns, row) })}
      >
        {(row, index) => (
          <>
            <TextField
              label="Up to (guests)"
              hideLabel={index > 0}
              inputMode="numeric"
              value={row.up_to_guests}
              error={form.error(`turn_times.${index}.up_to_guests`)}
              onChange={({ target }) =>
                form.set({ turn_times: withChange(turns, row, { up_to_guests: target.value }) })
              }
            />
            <LengthField
              label="Length"
              hideLabel={index > 0}
              value={row.minutes}
              onChange={({ target }) => form.set({ turn_times: withChange(turns, row, { minutes: target.value }) })}
            />
          </>
        )}
      </RowList>
      <TextField
        label="Most guests arriving in 15 minutes"
        inputMode="numeric"
        placeholder="No limit"
        hint="So that the kitchen does not get every order at once."
        className="mt-4"
        {...form.text('pacing')}
      />
    </Card>
  );
}
