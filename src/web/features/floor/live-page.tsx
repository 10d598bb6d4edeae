import { Armchair, PencilRuler, UsersRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { DayRules } from '../../../domain/outlet/business-date.ts';
import { joinTables, type UnitView } from '../../../protocol/routes/floor.ts';
import { BehindNotice } from '../../platform/behind-notice.tsx';
import { useCan, useSettings } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { FloorView, LAYOUTS, type Layout } from '../../ui/floor/floor-view.tsx';
import { JoinControls, useJoining } from '../../ui/floor/joining.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { toast } from '../../ui/toast.tsx';
import { SectionsDialog } from './sections-dialog.tsx';
import { UnitDialog } from './unit-dialog.tsx';
import { useLiveFloor } from './use-live-floor.ts';

function LiveFloor({ units, nowMs }: { units: UnitView[]; nowMs: number }): ReactElement {
  const settings = useSettings();
  const rules: DayRules = { timeZone: settings.time_zone, dayStartsAt: settings.day_starts_at };
  const [layout, setLayout] = useState<Layout>(() => (matchMedia('(min-width: 48rem)').matches ? 'plan' : 'grid'));
  const [openId, setOpenId] = useState<string | null>(null);
  const join = useAction(joinTables, { onError: (error) => toast.error(error.message) });
  const joining = useJoining(units, (table_ids) => join.mutate({ body: { table_ids } }));
  const opened = units.find(({ tables }) => tables.some(({ id }) => id === openId));
  return (
    <>
      <div className="flex items-center gap-3">
        {!joining.isOn && <Segmented label="Show tables as" options={LAYOUTS} value={layout} onChange={setLayout} />}
        <JoinControls joining={joining} />
      </div>
      <FloorView
        units={units}
        layout={layout}
        rules={rules}
        nowMs={nowMs}
        pickedId={joining.first?.table_id}
        onPick={joining.isOn ? joining.pick : setOpenId}
      />
      {opened && <UnitDialog unit={opened} rules={rules} nowMs={nowMs} onClose={() => setOpenId(null)} />}
    </>
  );
}

export function LivePage(): ReactElement {
  const { floor, isBehind } = useLiveFloor();
  const canManage = useCan('tables.manage');
  const [showsSections, setShowsSections] = useState(false);
  const actions = canManage && (
    <>
      <Button icon={UsersRound} onClick={() => setShowsSections(true)}>
        Sections
      </Button>
      <Link to="/floor/edit" className={buttonClass({ variant: 'primary' })}>
        <PencilRuler aria-hidden className="size-4" />
        Edit plan
      </Link>
    </>
  );
  const whatNext = canManage ? 'Choose Edit plan to draw them.' : 'An owner or manager can add them.';
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader title="Floor" description="Every table as it is now." actions={actions} />
      {isBehind && <BehindNotice />}
      <Loaded query={floor}>
        {({ units, as_of }) =>
          units.length > 0 ? (
            <LiveFloor units={units} nowMs={Date.parse(as_of)} />
          ) : (
            <EmptyState icon={Armchair} title="No tables yet" description={whatNext} />
          )
        }
      </Loaded>
      {showsSections && <SectionsDialog onClose={() => setShowsSections(false)} />}
    </div>
  );
}
