import { Mail, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { SALES_CHANNEL_LABELS } from '../../../domain/books/channels.ts';
import { REPORTS } from '../../../domain/reports/catalogue.ts';
import {
  getReportSchedules,
  removeReportSchedule,
  type ScheduleView,
} from '../../../protocol/routes/report-catalogue.ts';
import { FORMAT_LABELS } from '../../platform/download-menu.tsx';
import { useData } from '../../platform/queries.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate, formatHour } from '../../ui/report/dates.ts';
import { EntryRow } from './entry-row.tsx';
import { ReportNav } from './report-nav.tsx';
import { FREQUENCY_LABELS, NotInPlan, ScheduleDialog } from './schedule-dialog.tsx';

function nameOf({ report, channel }: ScheduleView): string {
  return REPORTS[report].title + (channel ? `, ${SALES_CHANNEL_LABELS[channel]}` : '');
}

function about({ frequency, hour, format, recipients, next_on }: ScheduleView, isInPlan: boolean): string {
  if (recipients.length === 0) return 'Nobody who was chosen may still read it, so it is not being sent.';
  const next = isInPlan ? ` Next on ${formatDate(next_on, 'dayInYear')}.` : '';
  const names = recipients.map(({ name }) => name).join(', ');
  return `${FREQUENCY_LABELS[frequency]}, at ${formatHour(hour)}. ${FORMAT_LABELS[format]} to ${names}.${next}`;
}

export function MailedPage(): ReactElement {
  const [open, setOpen] = useState<{ change: 'edit' | 'remove'; schedule?: ScheduleView } | null>(null);
  const close = (): void => setOpen(null);
  const removed = open?.change === 'remove' && open.schedule;
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Mailed reports"
        description="This outlet's reports, sent as attachments every day, week or month."
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setOpen({ change: 'edit' })}>
            Mail a report
          </Button>
        }
      />
      <ReportNav view="mailed" />
      <Loaded query={useData(getReportSchedules)}>
        {({ schedules, in_plan: isInPlan }) => (
          <>
            {!isInPlan && <NotInPlan />}
            <Card flush>
              {schedules.length === 0 ? (
                <EmptyState
                  icon={Mail}
                  title="No report is mailed yet"
                  description="Have yesterday's sales waiting at breakfast."
                />
              ) : (
                <ul aria-label="Mailed reports" className="divide-y">
                  {schedules.map((schedule) => (
                    <EntryRow
                      key={schedule.id}
                      name={nameOf(schedule)}
                      about={about(schedule, isInPlan)}
                      onChange={(change) => setOpen({ change, schedule })}
                    />
                  ))}
                </ul>
              )}
            </Card>
          </>
        )}
      </Loaded>
      {open?.change === 'edit' && <ScheduleDialog start={open.schedule ?? {}} onClose={close} />}
      {removed && (
        <RemoveDialog
          name={nameOf(removed)}
          description="Nobody will be mailed it any more."
          remove={() => api.call(removeReportSchedule, { params: { id: removed.id } })}
          onClose={close}
        />
      )}
    </div>
  );
}
