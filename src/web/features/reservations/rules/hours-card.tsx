import type { ReactElement } from 'react';
import { BOOKING_RULE_LIMITS, WEEKDAYS } from '../../../../domain/reservation/booking-rules.ts';
import type { Form } from '../../../platform/form.ts';
import { newRow, withChange, without } from '../../../platform/rows.ts';
import { Card } from '../../../ui/card.tsx';
import { Chip } from '../../../ui/chip.tsx';
import { FieldError } from '../../../ui/field.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import type { RulesDraft } from './rules-draft.ts';

const LUNCH = { first_seating: '12:00', last_seating: '14:30' };
const DINNER = { first_seating: '19:00', last_seating: '22:30' };

export function HoursCard({ form }: { form: Form<RulesDraft> }): ReactElement {
  const { hours } = form.values;
  return (
    <Card
      title="Opening hours"
      description="When parties may arrive. A sitting may run past midnight. With none, any time will do."
    >
      <RowList
        rows={hours}
        noun="sitting"
        min={0}
        max={BOOKING_RULE_LIMITS.sittings}
        rowClassName="grid-cols-2 border-b pb-3"
        onAdd={() =>
          form.set({
            hours: [...hours, newRow({ days: [...WEEKDAYS], ...(hours.length === 0 ? LUNCH : DINNER) })],
            online: form.values.online,
          })
        }
        onRemove={(row) => form.set({ hours: without(hours, row) })}
      >
        {(row, index) => {
          const change = (fields: Partial<typeof row>): void => form.set({ hours: withChange(hours, row, fields) });
          const daysError = form.error(`hours.${index}.days`);
          return (
            <>
              <TextField
                label="First seating"
                type="time"
                value={row.first_seating}
                error={form.error(`hours.${index}.first_seating`)}
                onChange={({ target }) => change({ first_seating: target.value })}
              />
              <TextField
                label="Last seating"
                type="time"
                value={row.last_seating}
                hint={row.last_seating !== '' && row.last_seating < row.first_seating && 'After midnight.'}
                error={form.error(`hours.${index}.last_seating`)}
                onChange={({ target }) => change({ last_seating: target.value })}
              />
              <div className="col-span-2 flex flex-wrap gap-1.5">
                {WEEKDAYS.map((day) => (
                  <Chip
                    key={day}
                    size="sm"
                    className="capitalize"
                    selected={row.days.includes(day)}
                    onClick={() => change({ days: WEEKDAYS.filter((one) => row.days.includes(one) !== (one === day)) })}
                  >
                    {day}
                  </Chip>
                ))}
              </div>
              {daysError && <FieldError id={`days-${row.key}`}>{daysError}</FieldError>}
            </>
          );
        }}
      </RowList>
    </Card>
  );
}
