import { type ReactElement, useState } from 'react';
import { outcomesFor } from '../../../domain/transfers/differences.ts';
import type { Outcome } from '../../../domain/transfers/transfer.ts';
import { settleTransfer, type TransferView } from '../../../protocol/routes/transfers.ts';
import { readBody } from '../../platform/form.ts';
import { api } from '../../platform/session.ts';
import { Chip } from '../../ui/chip.tsx';
import { FieldError } from '../../ui/field.tsx';
import { toast } from '../../ui/toast.tsx';
import { Difference } from './lines-card.tsx';
import { StepForm } from './step-form.tsx';
import { useStep } from './use-step.ts';

const CHOICES: Record<Outcome, string> = {
  lost: 'Write it off as waste',
  not_sent: 'It is still on our shelf',
  sent_extra: 'Take it off our stock',
};

export function SettleForm({ transfer }: { transfer: TransferView }): ReactElement {
  const { id, revision, currency, to } = transfer;
  const differing = transfer.lines.filter(({ difference }) => difference !== 0);
  const [chosen, setChosen] = useState<Record<string, Outcome>>({});
  const outcomeOf = ({ item_id, difference }: (typeof differing)[number]): Outcome | undefined =>
    difference > 0 ? 'sent_extra' : chosen[item_id];
  const save = useStep(
    (once) => {
      const body = readBody(settleTransfer.body, (read) => ({
        revision,
        lines: differing.flatMap((line) => {
          const outcome = outcomeOf(line);
          if (!outcome) read.refuse(line.item_id, `Say what became of the ${line.name}`);
          return outcome ? { item_id: line.item_id, outcome } : [];
        }),
      }));
      return api.call(settleTransfer, { ...once, params: { id }, body });
    },
    () => toast.success('Difference settled'),
  );
  return (
    <StepForm
      title="Settle the difference"
      description={`If ${to.name} counted wrongly, they can correct it until you settle.`}
      submitLabel="Settle"
      action={save}
    >
      {differing.map((line) => (
        <fieldset key={line.item_id} className="min-w-0">
          <legend className="font-medium wrap-anywhere">{line.name}</legend>
          <Difference line={line} currency={currency} />
          <div className="mt-2 flex flex-wrap gap-2">
            {outcomesFor(line.difference).map((outcome) => (
              <Chip
                key={outcome}
                selected={outcomeOf(line) === outcome}
                onClick={() => setChosen({ ...chosen, [line.item_id]: outcome })}
              >
                {CHOICES[outcome]}
              </Chip>
            ))}
          </div>
          {save.fields[line.item_id] && !outcomeOf(line) && <FieldError>Choose one</FieldError>}
        </fieldset>
      ))}
    </StepForm>
  );
}
