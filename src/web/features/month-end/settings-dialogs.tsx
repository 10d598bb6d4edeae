import type { ReactElement, ReactNode } from 'react';
import type { z } from 'zod';
import { CHANNEL_LABELS } from '../../../domain/order/origin.ts';
import { type MonthEndView, NO_GSTIN, saveMonthEndSettings } from '../../../protocol/routes/month-end.ts';
import { type Form, readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';

type Draft = Record<string, string>;

interface DialogProps {
  view: MonthEndView;
  onClose: () => void;
}

interface SettingsDialogProps extends DialogProps {
  title: string;
  description: string;
  initial: Draft;
  toBody: (draft: Draft) => z.input<typeof saveMonthEndSettings.body>;
  children: (form: Form<Draft>) => ReactNode;
}

function SettingsDialog({ view, onClose, initial, toBody, children, ...words }: SettingsDialogProps): ReactElement {
  const query = { gstin: view.gstin ?? NO_GSTIN };
  const save = useChange(
    (draft: Draft) =>
      api.call(saveMonthEndSettings, { query, body: readBody(saveMonthEndSettings.body, () => toBody(draft)) }),
    {
      onSuccess: () => {
        toast.success('Saved');
        onClose();
      },
    },
  );
  const form = useForm(initial, save.error);
  return (
    <Dialog
      {...words}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-3">
        {children(form)}
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}

export function LedgersDialog(props: DialogProps): ReactElement {
  const { ledgers } = props.view;
  return (
    <SettingsDialog
      {...props}
      title="Ledger names"
      description="Type each name as it is in your books, or leave it empty for the usual one. Two may share a name."
      initial={Object.fromEntries(ledgers.map(({ key, name, usual_name }) => [key, name === usual_name ? '' : name]))}
      toBody={(draft) => ({ ledgers: ledgers.map(({ key }) => ({ key, name: draft[key] ?? '' })) })}
    >
      {(form) =>
        ledgers.map(({ key, usual_name }, index) => (
          <TextField
            key={key}
            label={usual_name}
            placeholder={usual_name}
            autoComplete="off"
            {...form.text(key)}
            error={form.error(`ledgers.${index}.name`)}
          />
        ))
      }
    </SettingsDialog>
  );
}

export function OperatorsDialog(props: DialogProps): ReactElement {
  const { operators } = props.view;
  return (
    <SettingsDialog
      {...props}
      title="Platforms’ GSTINs"
      description="A platform has one for each state. Take it from the tax statement that it sends you."
      initial={Object.fromEntries(operators.map(({ platform, gstin }) => [platform, gstin ?? '']))}
      toBody={(draft) => ({ operators: draft })}
    >
      {(form) =>
        operators.map(({ platform }) => (
          <TextField
            key={platform}
            label={CHANNEL_LABELS[platform]}
            autoComplete="off"
            autoCapitalize="characters"
            {...form.text(platform)}
            error={form.error(`operators.${platform}`)}
          />
        ))
      }
    </SettingsDialog>
  );
}
