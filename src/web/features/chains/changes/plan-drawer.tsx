import { useMutation } from '@tanstack/react-query';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { addDays } from '../../../../domain/outlet/business-date.ts';
import { type ChangePreview, previewMenuChange, scheduleMenuChange } from '../../../../protocol/routes/menu-changes.ts';
import type { ApiError } from '../../../platform/api.ts';
import { useForm } from '../../../platform/form.ts';
import { useSettings } from '../../../platform/office.ts';
import { useAction } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Button } from '../../../ui/button.tsx';
import { Drawer } from '../../../ui/drawer.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { counted } from '../../../ui/report/words.ts';
import { Segmented } from '../../../ui/segmented.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toast } from '../../../ui/toast.tsx';
import { OutletChips } from '../outlet-chips.tsx';
import type { ChainMenu } from '../use-chain.ts';
import { LinesTable, placeOf, timeOf } from './lines-table.tsx';
import { bodyOf, type PlanBody, type PlanDraft } from './plan-draft.ts';
import { type FieldsProps, ItemFields, PercentageFields, PriceFields } from './plan-fields.tsx';

const KINDS = [
  { value: 'percentage', label: 'By percentage' },
  { value: 'prices', label: 'New prices' },
  { value: 'items', label: 'On or off' },
] as const;
const WHEN = [
  { value: 'later', label: 'On a date' },
  { value: 'now', label: 'Now' },
] as const;

interface Previewed {
  body: PlanBody;
  changes: ChangePreview[];
}

async function previewOf(draft: PlanDraft): Promise<Previewed> {
  const body = bodyOf(draft);
  return { body, ...(await api.call(previewMenuChange, { body })) };
}

/** This button appears under the pointer in place of Preview, and a double click on that must not change the menu. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

export function PlanDrawer({ menu, onClose }: { menu: ChainMenu; onClose: () => void }): ReactElement {
  const { outlet_id: hereId, business_date: today, day_starts_at: time, currency_code: currency } = useSettings();
  const preview = useMutation<Previewed, ApiError, PlanDraft>({ mutationFn: previewOf });
  const form = useForm<PlanDraft>(
    {
      ...{ name: '', kind: 'percentage', when: 'later', at: { date: addDays(today, 1), time }, prices: {}, items: {} },
      target: menu.standing.may_change_master ? 'master' : 'outlets',
      outlet_ids: [hereId],
      percentage: {
        direction: 'up',
        percent: '',
        round_to: currency === 'INR' ? '5' : '0.05',
        rounding: 'nearest',
        category_ids: [],
        options: false,
      },
    },
    preview.error,
  );
  const schedule = useAction(scheduleMenuChange, {
    onSuccess: (_, { body }) => {
      toast.success(body.at ? 'Change scheduled' : 'Menu changed');
      onClose();
    },
  });
  const shown = preview.data;
  const isEmpty = shown?.changes.every(({ line_count }) => line_count === 0);
  const back = (): void => {
    preview.reset();
    schedule.reset();
  };
  const footer = shown ? (
    <>
      <Button onClick={back}>Back</Button>
      <Button type="submit" variant="primary" disabled={isEmpty} busy={schedule.isPending} onClick={ignoreSecondClick}>
        {shown.body.at ? 'Schedule' : 'Apply now'}
      </Button>
    </>
  ) : (
    <FormButtons submitLabel="Preview" busy={preview.isPending} onCancel={onClose} />
  );
  return (
    <Drawer
      size="lg"
      title={shown ? shown.body.name : 'Plan a menu change'}
      footer={footer}
      onSubmit={() => (shown ? schedule.mutate({ body: shown.body }) : preview.mutate(form.values))}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-5">
        {shown ? <Preview {...shown} isChain={menu.outlets.length > 1} /> : <PlanFields form={form} menu={menu} />}
        {schedule.error ? (
          <Notice tone="danger">{schedule.error.message}</Notice>
        ) : (
          <FormFailure error={preview.error} />
        )}
      </div>
    </Drawer>
  );
}

function PlanFields({ form, menu }: FieldsProps): ReactElement {
  const { kind, target, outlet_ids: outletIds, when, at } = form.values;
  const { may_change_master: mayChangeMaster, master_currency_code: masterCurrency } = menu.standing;
  const outlets = menu.outlets.filter(({ id, closed_at }) => !closed_at || outletIds.includes(id));
  const first = target === 'outlets' ? outlets.find(({ id }) => outletIds.includes(id)) : undefined;
  const targets = [
    { value: 'master', label: 'Master menu', disabled: !mayChangeMaster },
    { value: 'outlets', label: 'Chosen outlets' },
  ] as const;
  return (
    <>
      {(menu.outlets.length > 1 || !mayChangeMaster) && (
        <section className="grid grid-cols-1 gap-3">
          <h3 className="text-base">Where</h3>
          <Segmented label="Where" options={targets} value={target} onChange={(next) => form.set({ target: next })} />
          {target === 'outlets' && (
            <OutletChips
              label="Outlets"
              outlets={outlets}
              chosen={outletIds}
              error={form.error('outlet_ids')}
              onChange={(ids) => form.set({ outlet_ids: ids })}
            />
          )}
        </section>
      )}
      <section className="grid grid-cols-1 gap-3">
        <h3 className="text-base">What</h3>
        <Segmented label="What" options={KINDS} value={kind} onChange={(next) => form.set({ kind: next })} />
        {kind === 'percentage' && <PercentageFields form={form} menu={menu} />}
        {kind === 'prices' && <PriceFields form={form} menu={menu} currency={first?.currency_code ?? masterCurrency} />}
        {kind === 'items' && <ItemFields form={form} menu={menu} />}
      </section>
      <section className="grid grid-cols-1 gap-3">
        <h3 className="text-base">When</h3>
        <Segmented label="When" options={WHEN} value={when} onChange={(next) => form.set({ when: next })} />
        {when === 'later' && (
          <div className="grid grid-cols-2 gap-3">
            <TextField
              label="Date"
              type="date"
              value={at.date}
              error={form.error('at') ?? form.error('at.date')}
              onChange={(event) => form.set({ at: { ...at, date: event.target.value } })}
            />
            <TextField
              label="Time"
              type="time"
              hint={target === 'outlets' ? "By each outlet's own clock." : undefined}
              value={at.time}
              error={form.error('at.time')}
              onChange={(event) => form.set({ at: { ...at, time: event.target.value } })}
            />
          </div>
        )}
      </section>
      <TextField
        label="Name (optional)"
        hint="For the history, such as Summer menu."
        autoComplete="off"
        {...form.text('name')}
      />
    </>
  );
}

function Preview({ body, changes, isChain }: Previewed & { isChain: boolean }): ReactElement {
  const [openId, setOpenId] = useState(changes[0]?.outlet_id);
  return (
    <>
      {body.outlet_ids === null && isChain && <Notice>An outlet that has its own price for an item keeps it.</Notice>}
      {changes.map((change) => (
        <section key={change.outlet_id} className="grid grid-cols-1 gap-2">
          <div className="flex items-center gap-3">
            <div className="min-w-0 grow">
              <h3 className="text-base wrap-anywhere">{placeOf(change)}</h3>
              <p className="text-sm text-muted">
                {change.line_count === 0
                  ? 'Nothing would change here.'
                  : `${counted(change.line_count, 'change')} · ${body.at ? timeOf(change) : 'now'}`}
              </p>
            </div>
            {change.outlet_id !== openId && change.line_count > 0 && (
              <Button size="sm" aria-label={`Show ${placeOf(change)}`} onClick={() => setOpenId(change.outlet_id)}>
                Show
              </Button>
            )}
          </div>
          {change.replaced_by.length > 0 && (
            <Notice tone="warn" title={`Already scheduled for later: ${change.replaced_by.join(', ')}`}>
              That will replace some of these prices with the ones that it lists. To build on these, cancel it and plan
              it again.
            </Notice>
          )}
          {change.outlet_id === openId && change.line_count > 0 && <LinesTable change={change} />}
        </section>
      ))}
    </>
  );
}
