import { type FormEvent, type ReactElement, useState } from 'react';
import { type BookingRulesView, getBookingRules } from '../../../../protocol/routes/booking-rules.ts';
import { useForm } from '../../../platform/form.ts';
import { LeaveGuard } from '../../../platform/leave-guard.tsx';
import { useCan } from '../../../platform/office.ts';
import { useChange, useData } from '../../../platform/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { toast } from '../../../ui/toast.tsx';
import { ClosuresCard } from './closures-card.tsx';
import { HoursCard } from './hours-card.tsx';
import { OnlineCard } from './online-card.tsx';
import { draftOf, type RulesDraft, saveRules } from './rules-draft.ts';
import { TurnsCard } from './turns-card.tsx';

function RulesForm({ saved }: { saved: BookingRulesView }): ReactElement {
  const mayChange = useCan('settings.manage');
  const [lastSaved, setLastSaved] = useState(() => draftOf(saved));
  const save = useChange((draft: RulesDraft) => saveRules(draft), {
    onSuccess: (_, draft) => {
      setLastSaved(draft);
      toast.success('Hours and rules saved');
    },
  });
  const form = useForm(lastSaved, save.error);

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate(form.values);
  }

  return (
    <form noValidate onSubmit={submit} className="grid max-w-3xl grid-cols-1 gap-4">
      {!mayChange && <Notice>Only an owner or a manager can change these.</Notice>}
      <fieldset disabled={!mayChange} className="grid min-w-0 grid-cols-1 gap-4">
        <HoursCard form={form} />
        <ClosuresCard form={form} />
        <TurnsCard form={form} />
        <OnlineCard form={form} saved={saved} />
      </fieldset>
      <FormFailure error={save.error} />
      {mayChange && (
        <div className="sticky bottom-0 flex justify-end border-t bg-canvas py-3">
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save
          </Button>
        </div>
      )}
      {JSON.stringify(form.values) !== JSON.stringify(lastSaved) && <LeaveGuard />}
    </form>
  );
}

export function RulesView(): ReactElement {
  const rules = useData(getBookingRules, {}, { staleTime: 0 });
  // A form that opened on a copy from the cache would save it over another manager's change.
  const fresh = {
    data: rules.isFetchedAfterMount ? rules.data : undefined,
    error: rules.error,
    refetch: rules.refetch,
  };
  return <Loaded query={fresh}>{(saved) => <RulesForm saved={saved} />}</Loaded>;
}
