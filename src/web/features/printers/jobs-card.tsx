import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { listPrintJobs, type PrinterView, type PrintJobView } from '../../../protocol/routes/printers.ts';
import { queryKey } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { JobItem } from './job-item.tsx';
import { LIVE } from './refresh.ts';

const SHOWN = 20;

/** Only the first page. */
function useJobs(query: { limit: number; problems?: true }): UseQueryResult<PrintJobView[]> {
  return useQuery({
    queryKey: queryKey(listPrintJobs, 'list', query),
    queryFn: async () => (await api.page(listPrintJobs, { query })).items,
    ...LIVE,
  });
}

export function JobsCard({ printers }: { printers: readonly PrinterView[] }): ReactElement {
  const recent = useJobs({ limit: SHOWN });
  const problems = useJobs({ limit: 5 * SHOWN, problems: true }).data ?? [];
  // What needs somebody comes first, however much has printed since.
  const inOrder = (jobs: PrintJobView[]): PrintJobView[] => [
    ...problems,
    ...jobs.filter(({ id }) => !problems.some((job) => job.id === id)),
  ];
  return (
    <Card flush title="Recent jobs" aria-label="Recent jobs">
      <Loaded query={recent}>
        {(jobs) =>
          jobs.length === 0 ? (
            <p className="px-4 py-6 text-muted sm:px-5">Nothing has been sent yet. Try a test print.</p>
          ) : (
            <ul className="divide-y">
              {inOrder(jobs).map((job) => (
                <JobItem key={job.id} job={job} others={printers.filter(({ id }) => id !== job.printer_id)} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
