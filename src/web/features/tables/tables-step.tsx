import type { ReactElement } from 'react';
import { listTables, type TableView } from '../../../protocol/routes/tables.ts';
import { PlanCharge } from '../../platform/plan-charge.tsx';
import { otherFailure, PlanRefusal } from '../../platform/plan-refusal.tsx';
import { useList } from '../../platform/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { counted } from '../../ui/report/words.ts';
import { type StepMoves, WizardStep } from '../../ui/wizard-step.tsx';
import { AreaRows } from './area-rows.tsx';
import { areasOf } from './areas.ts';
import { newArea, tableCount, useNewAreas } from './use-new-areas.ts';

export function TablesStep(moves: StepMoves): ReactElement {
  return <Loaded query={useList(listTables)}>{(tables) => <TablesForm tables={tables} moves={moves} />}</Loaded>;
}

function TablesForm({ tables, moves }: { tables: TableView[]; moves: StepMoves }): ReactElement {
  const hasTables = tables.length > 0;
  // Someone who comes back to this step is shown what they have, and is offered nothing to add by accident.
  const { form, add } = useNewAreas(() => (hasTables ? [] : [newArea('Main hall', '10')]), moves.onNext);
  const { areas } = form.values;
  return (
    <WizardStep
      {...moves}
      title="Add your tables"
      description="Say how many each area has, and the seats at each. A takeaway counter can skip this."
      action={{ isPending: add.isPending, error: otherFailure(add.error) }}
      onSubmit={() => (areas.length > 0 ? add.mutate(areas) : moves.onNext())}
    >
      {hasTables && !add.isPending && (
        <Notice tone="ok" title={`You have ${counted(tables.length, 'table')}`}>
          {areasOf(tables)
            .map((area) => `${area.name || 'No area'}: ${area.tables.length}`)
            .join(' · ')}
        </Notice>
      )}
      <AreaRows form={form} tables={tables} min={hasTables ? 0 : 1} />
      <p className="text-sm text-muted">Tables are numbered for you. Rename any of them later, under Tables.</p>
      <PlanCharge unit="table" count={tableCount(areas)} />
      <PlanRefusal error={add.error} />
    </WizardStep>
  );
}
