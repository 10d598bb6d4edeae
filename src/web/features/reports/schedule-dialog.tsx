import type { ReactElement } from 'react';
import { SALES_CHANNELS } from '../../../domain/books/channels.ts';
import { FREQUENCIES, type Frequency } from '../../../domain/reports/calendar.ts';
import { REPORT_FORMATS, REPORT_IDS, REPORTS } from '../../../domain/reports/catalogue.ts';
import {
  addReportSchedule,
  getReportSchedules,
  type ScheduleView,
  updateReportSchedule,
} from '../../../protocol/routes/report-catalogue.ts';
import { FORMAT_LABELS } from '../../platform/download-menu.tsx';
import { readBody, useForm } from '../../platform/form.ts';
import { useCan, useSettings, useUser } from '../../platform/office.ts';
import { useChange, useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { AddOnOffer } from '../../ui/add-on-offer.tsx';
import { ChipSet } from '../../ui/chip-set.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatDate, formatHour } from '../../ui/report/dates.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { CHANNEL_OPTIONS } from './filter-bar.tsx';
import { useMayOpen } from './report-nav.tsx';

export const FREQUENCY_LABELS: Record<Frequency, string> = {
  daily: 'Every day, for the day before',
  weekly: 'On Mondays, for the week before',
  monthly: 'On the 1st, for the month before',
};

type Draft = Pick<ScheduleView, 'report' | 'frequency' | 'format'> & {
  channel: string;
  hour: string;
  staff_ids: string[];
};

function saveSchedule(id: string | undefined, draft: Draft): Promise<ScheduleView> {
  const channel = (!REPORTS[draft.report].everyChannel && SALES_CHANNELS.find((one) => one === draft.channel)) || null;
  const body = readBody(addReportSchedule.body, () => ({ ...draft, channel, hour: Number(draft.hour) }));
  return id ? api.call(updateReportSchedule, { params: { id }, body }) : api.call(addReportSchedule, { body });
}

export function NotInPlan(): ReactElement {
  const message = 'Mailed reports are part of Advanced Analytics, so none is being sent.';
  return <AddOnOffer message={message} canBuy={useCan('billing.manage')} />;
}

/** With an id in `start`, it changes that one. */
export function ScheduleDialog({
  start,
  onClose,
}: {
  start: Partial<ScheduleView>;
  onClose: () => void;
}): ReactElement {
  const [user, settings, mayOpen] = [useUser(), useSettings(), useMayOpen()];
  const known = useData(getReportSchedules);
  const save = useChange((draft: Draft) => saveSchedule(start.id, draft), {
    onSuccess: ({ next_on }) => {
      toast.success(`The next one goes on ${formatDate(next_on, 'dayInYear')}`);
      onClose();
    },
  });
  const {
    report = 'day',
    frequency = 'weekly',
    format = 'pdf',
    channel,
    hour = 8,
    recipients = [{ id: user.staffId }],
  } = start;
  const form = useForm<Draft>(
    {
      report,
      frequency,
      format,
      channel: channel ?? '',
      hour: String(hour),
      staff_ids: recipients.map(({ id }) => id),
    },
    save.error,
  );
  const isOffered = known.data?.in_plan === true;
  return (
    <Dialog
      title="Mail a report regularly"
      description={`For ${settings.name}, on its own clock.`}
      onClose={onClose}
      onSubmit={isOffered ? () => save.mutate(form.values) : undefined}
      footer={isOffered && <FormButtons submitLabel="Save schedule" busy={save.isPending} onCancel={onClose} />}
    >
      <Loaded query={known}>
        {({ people }) =>
          isOffered ? (
            <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
              <SelectField
                label="Report"
                options={REPORT_IDS.filter(mayOpen).map((value) => ({ value, label: REPORTS[value].title }))}
                {...form.text('report')}
              />
              <SelectField
                label="Attach as"
                options={REPORT_FORMATS.map((value) => ({ value, label: FORMAT_LABELS[value] }))}
                {...form.text('format')}
              />
              <SelectField
                label="When"
                className="sm:col-span-2"
                options={FREQUENCIES.map((value) => ({ value, label: FREQUENCY_LABELS[value] }))}
                {...form.text('frequency')}
              />
              <SelectField
                label="At"
                hint={`Never before the day ends, at ${settings.day_starts_at}.`}
                options={Array.from({ length: 24 }, (_, value) => ({ value: String(value), label: formatHour(value) }))}
                {...form.text('hour')}
              />
              {!REPORTS[form.values.report].everyChannel && (
                <SelectField label="Channel" options={CHANNEL_OPTIONS} {...form.text('channel')} />
              )}
              <div className="sm:col-span-2">
                <ChipSet
                  label="Send to"
                  options={people.map(({ id, name }) => ({ value: id, label: name }))}
                  chosen={form.values.staff_ids}
                  error={form.error('staff_ids')}
                  onChange={(ids) => form.set({ staff_ids: ids })}
                />
                <p className="mt-1.5 text-xs text-muted">Staff who can sign in and read this outlet's reports.</p>
              </div>
              <FormFailure error={save.error} className="sm:col-span-2" />
            </div>
          ) : (
            <NotInPlan />
          )
        }
      </Loaded>
    </Dialog>
  );
}
