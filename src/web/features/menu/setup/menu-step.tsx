import { type ReactElement, useState } from 'react';
import { listMenuItems } from '../../../../protocol/routes/menu.ts';
import { useList } from '../../../platform/queries.ts';
import { Notice } from '../../../ui/notice.tsx';
import { counted } from '../../../ui/report/words.ts';
import { Segmented } from '../../../ui/segmented.tsx';
import { toast } from '../../../ui/toast.tsx';
import { type StepMoves, WizardStep } from '../../../ui/wizard-step.tsx';
import { ImportPanel } from '../import/import-panel.tsx';
import { useMenuImport } from '../import/use-menu-import.ts';
import { importLabel } from '../import/words.ts';
import { DishRows } from './dish-rows.tsx';
import { useQuickDishes } from './use-quick-dishes.ts';

const WAYS = [
  { value: 'file', label: 'Import a file' },
  { value: 'typed', label: 'Type a few dishes' },
] as const;

export function MenuStep(moves: StepMoves): ReactElement {
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('file');
  const count = useList(listMenuItems).data?.length ?? 0;
  const importer = useMenuImport(moves.onNext);
  const { form, add } = useQuickDishes(moves.onNext);
  const { request, changes, save, isReading, refusal } = importer;
  const isImporting = way === 'file';
  const action = isImporting ? { isPending: save.isPending || isReading, error: save.error } : add;

  function submit(): void {
    if (!isImporting) add.mutate(form.values.dishes);
    else if (refusal) toast.error('That file has not been read', { description: 'Put it right, or skip this step.' });
    else if (request && changes > 0) save.mutate(request);
    else moves.onNext();
  }

  return (
    <WizardStep
      {...moves}
      title="Add your menu"
      description="Bring the spreadsheet that you already have, or start with a few dishes."
      action={action}
      submitLabel={isImporting && changes > 0 ? importLabel(changes) : undefined}
      onSubmit={submit}
    >
      {count > 0 && !action.isPending && <Notice tone="ok" title={`Your menu has ${counted(count, 'item')}`} />}
      <Segmented label="How to add it" options={WAYS} value={way} onChange={setWay} className="sm:justify-self-start" />
      {isImporting ? <ImportPanel importer={importer} /> : <DishRows form={form} />}
    </WizardStep>
  );
}
