import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { listMenuItems } from '../../../../protocol/routes/menu.ts';
import { type Settings, updateSettings } from '../../../../protocol/routes/restaurant.ts';
import { listTables } from '../../../../protocol/routes/tables.ts';
import { useSettings } from '../../../platform/office.ts';
import { useAction, useList } from '../../../platform/queries.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { counted } from '../../../ui/report/words.ts';
import { Skeleton } from '../../../ui/skeleton.tsx';
import { type StepMoves, WizardStep } from '../../../ui/wizard-step.tsx';

function taxText({ gst_scheme, gstin, tax_name, default_tax_rate, prices_include_tax }: Settings): string {
  if (gst_scheme === 'composition') return 'Composition scheme: bills of supply, with no GST';
  if (default_tax_rate === 0) return 'No tax is charged';
  const how = prices_include_tax ? 'included in prices' : 'added on the bill';
  return `${gstin ? 'GST' : tax_name} at ${default_tax_rate}%, ${how}`;
}

export function ReadyStep(moves: StepMoves): ReactElement {
  const settings = useSettings();
  const tables = useList(listTables);
  const menu = useList(listMenuItems);
  const finish = useAction(updateSettings, { onSuccess: () => window.location.assign('/pos') });
  const ownRates =
    menu.data?.filter(({ tax_rate }) => tax_rate !== null && tax_rate !== settings.default_tax_rate).length ?? 0;
  const skeleton = <Skeleton className="h-10" />;
  return (
    <WizardStep
      {...moves}
      skippable={false}
      title={menu.data?.length === 0 ? 'Only the menu is missing' : 'You are ready for your first bill'}
      description="Opening the till makes this browser one of your tills. Add staff and other devices when you like."
      submitLabel="Open the till"
      action={finish}
      onSubmit={() => finish.mutate({ body: { setup_complete: true } })}
    >
      <Line step="restaurant" label="Restaurant" done={settings.address !== ''}>
        {settings.address ? settings.name : `${settings.name}, with no address for its bills yet`}
      </Line>
      <Line step="tax" label="Tax" done>
        {taxText(settings)}
      </Line>
      {ownRates > 0 && settings.gst_scheme === 'regular' && (
        <Notice tone="warn" title={`${counted(ownRates, 'item')} will be taxed differently`}>
          An item's own tax rate is charged in place of yours. To use yours, empty the item's rate under Menu.
        </Notice>
      )}
      <Loaded query={tables} skeleton={skeleton}>
        {({ length }) => (
          <Line step="tables" label="Tables" done={length > 0}>
            {length > 0 ? counted(length, 'table') : 'None yet. Takeaway and delivery need none'}
          </Line>
        )}
      </Loaded>
      <Loaded query={menu} skeleton={skeleton}>
        {({ length }) => (
          <Line step="menu" label="Menu" done={length > 0}>
            {length > 0 ? counted(length, 'item') : 'Empty, so the till has nothing to sell'}
          </Line>
        )}
      </Loaded>
    </WizardStep>
  );
}

interface LineProps {
  step: string;
  label: string;
  done: boolean;
  children: string;
}

function Line({ step, label, done, children }: LineProps): ReactElement {
  return (
    <div className="flex items-center gap-3">
      {done ? (
        <CircleCheck aria-hidden className="size-6 shrink-0 text-ok" />
      ) : (
        <CircleDashed aria-hidden className="size-6 shrink-0 text-muted" />
      )}
      <p className="min-w-0 grow wrap-anywhere">
        <span className="block font-semibold">{label}</span>
        <span className="text-muted">{children}</span>
      </p>
      <Link to={`?step=${step}`} className="link">
        {done ? 'Change' : 'Add'}
        <span className="sr-only"> {label.toLowerCase()}</span>
      </Link>
    </div>
  );
}
