import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { getPlan } from '../../../../protocol/routes/floor.ts';
import { useCan } from '../../../platform/office.ts';
import { useData } from '../../../platform/queries.ts';
import { BackLink } from '../../../ui/back-link.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { PageHeader } from '../../../ui/page-header.tsx';
import { Editor } from './editor.tsx';

export function EditorPage(): ReactElement {
  const canManage = useCan('tables.manage');
  const plan = useData(getPlan, {}, { enabled: canManage, staleTime: 0 });
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader title="Edit plan" eyebrow={<BackLink to="/floor">Floor</BackLink>} />
      {canManage ? (
        // The editor keeps the plan that it opens with, so that must not be one remembered from an earlier visit.
        <Loaded
          query={{ data: plan.isFetchedAfterMount ? plan.data : undefined, error: plan.error, refetch: plan.refetch }}
        >
          {(opened) => <Editor plan={opened} />}
        </Loaded>
      ) : (
        <EmptyState icon={Lock} title="You may not change the plan" description="Ask an owner or a manager." />
      )}
    </div>
  );
}
