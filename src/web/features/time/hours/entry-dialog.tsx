import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { stampAt } from '../../../../domain/outlet/business-date.ts';
import { dayInWords } from '../../../../domain/outlet/time-in-words.ts';
import { TIME_LIMITS } from '../../../../domain/time/entry.ts';
import { minutesInWords } from '../../../../domain/time/words.ts';
import { addEntry, correctEntry, type EntryView } from '../../../../protocol/routes/time.ts';
import { readBody, useForm } from '../../../platform/form.ts';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { useToday } from '../../../platform/today.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { readDate } from '../../../ui/report/dates.ts';
import { RowList } from '../../../ui/row-list.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useDayRules, useMaySignOff } from '../outlook.ts';
import { PersonField } from '../person-field.tsx';
import { bodyOf, draftOf, type EntryDraft, paidMinutesOf, timesOf } from './entry-draft.ts';
import { StrikeOutDialog } from './strike-out-dialog.tsx';

interface EntryDialogProps {
  /** Null to add a missed shift, which may start from `suggested`. */
  entry: EntryView | null;
  suggested?: Partial<EntryDraft>;
  onClose: () => void;
}

export function EntryDialog({ entry, suggested, onClose }: EntryDialogProps): ReactElement {
  const rules = useDayRules();
  const today = useToday();
  const maySignOff = useMaySignOff();
  const [striking, setStriking] = useState(false);

  function send(draft: EntryDraft): Promise<EntryView> {
    const times = timesOf(draft, entry, rules);
    const { staff_id, ...body } = readBody(addEntry.body, (read) => {
      if (!readDate(draft.date)) read.refuse('date', 'Required');
      else if (!times) read.refuse('starts_at', 'Required');
      if (entry?.ends_at && !draft.ends_at) read.refuse('ends_at', 'Required');
      for (const [index, one] of draft.breaks.entries())
        if (!one.starts_at) read.refuse(`breaks.${index}.starts_at`, 'Required');
      return {
        staff_id: draft.staff_id,
        reason: draft.reason,
        ...bodyOf(times ?? { startMs: Date.now(), endMs: null, breaks: [] }),
      };
    });
    if (!entry) return api.call(addEntry, { body: { ...body, staff_id } });
    // Left out when untouched, or a break taken while this was open would be lost.
    const { breaks, ...rest } = body;
    const touched = JSON.stringify(breaks) !== JSON.stringify(entry.breaks);
    return api.call(correctEntry, { params: { id: entry.id }, body: touched ? body : rest });
  }
  const save = useChange(send, {
    onSuccess: (saved) => {
      toast.success(`${saved.staff_name}’s hours for ${dayInWords(saved.business_date)} saved`);
      onClose();
    },
  });
  const blank = { staff_id: '', date: today, starts_at: '', ends_at: '', breaks: [], reason: '', ...suggested };
  const form = useForm<EntryDraft>(() => (entry ? draftOf(entry, rules) : blank), save.error);
  const { breaks, date } = form.values;
  const times = timesOf(form.values, entry, rules);
  const paid = times && paidMinutesOf(times);
  const endsOn = times?.endMs ? stampAt(times.endMs, rules).calendarDate : date;
  const openHint =
    times && !entry?.ends_at && entry?.state !== 'no_clock_out' && !times.endMs && 'Empty if still at work';

  if (entry && striking) return <StrikeOutDialog entry={entry} onCancel={() => setStriking(false)} onDone={onClose} />;
  return (
    <Dialog
      title={entry ? `Correct ${entry.staff_name}’s hours` : 'Add a missed shift'}
      description="Your name and reason are shown beside the entry, to them too."
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={
        <>
          {entry && (
            <Button variant="ghost" icon={Trash2} className="mr-auto text-danger" onClick={() => setStriking(true)}>
              Strike out
            </Button>
          )}
          <FormButtons submitLabel="Save" busy={save.isPending} onCancel={onClose} />
        </>
      }
    >
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
        {!entry && (
          <PersonField
            nobody="Choose"
            offers={({ id }) => maySignOff(id)}
            className="col-span-full"
            {...form.text('staff_id')}
          />
        )}
        <TextField label="Date" type="date" className="max-sm:col-span-full" {...form.text('date')} />
        <TextField label="Clock-in" type="time" {...form.text('starts_at')} />
        <TextField
          label="Clock-out"
          type="time"
          hint={endsOn === date ? openHint : `On ${dayInWords(endsOn)}`}
          {...form.text('ends_at')}
        />
        <div className="col-span-full">
          <RowList
            rows={breaks}
            noun="break"
            rowClassName="grid-cols-2"
            min={0}
            max={TIME_LIMITS.breaks}
            onAdd={() => form.set({ breaks: [...breaks, { key: uuid(), starts_at: '', ends_at: '' }] })}
            onRemove={(row) => form.set({ breaks: breaks.filter((one) => one !== row) })}
          >
            {(row, index) =>
              (['starts_at', 'ends_at'] as const).map((end) => (
                <TextField
                  key={end}
                  label={end === 'starts_at' ? 'Break from' : 'Break until'}
                  hideLabel={index > 0}
                  type="time"
                  value={row[end]}
                  error={form.error(`breaks.${index}.${end}`)}
                  onChange={({ target }) => form.set({ breaks: breaks.with(index, { ...row, [end]: target.value }) })}
                />
              ))
            }
          </RowList>
        </div>
        <TextField label="Reason" autoComplete="off" className="col-span-full" {...form.text('reason')} />
        <p role="status" className="col-span-full min-h-5 text-muted">
          {paid !== null && paid >= 0 && `Paid time: ${minutesInWords(paid)}`}
        </p>
        <FormFailure error={save.error} className="col-span-full" />
      </div>
    </Dialog>
  );
}
