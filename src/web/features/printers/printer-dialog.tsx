import type { ReactElement } from 'react';
import { ROLLS, type Roll } from '../../../domain/printing/slip.ts';
import { createPrinter, type PrinterView, updatePrinter } from '../../../protocol/routes/printers.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';

const PAPERS = ROLLS.map((value) => ({ value, label: value.replace('mm', ' mm') }));

type Draft = Pick<PrinterView, 'stations' | 'other_stations' | 'receipts' | 'drawer'> &
  Record<'name' | 'address' | 'paper' | 'fallback_printer_id', string>;

function draftOf(printer: PrinterView | null): Draft {
  if (printer) return { ...printer, fallback_printer_id: printer.fallback_printer_id ?? '' };
  const duties = { stations: [], other_stations: false, receipts: false, drawer: false };
  return { name: '', address: '', paper: '80mm', fallback_printer_id: '', ...duties };
}

function savePrinter(printer: PrinterView | null, draft: Draft): Promise<PrinterView> {
  const body = readBody(createPrinter.body, () => ({
    ...draft,
    paper: draft.paper as Roll,
    fallback_printer_id: draft.fallback_printer_id || null,
  }));
  return printer ? api.call(updatePrinter, { params: { id: printer.id }, body }) : api.call(createPrinter, { body });
}

interface PrinterDialogProps {
  /** Null adds one. */
  printer: PrinterView | null;
  printers: readonly PrinterView[];
  stations: readonly string[];
  onClose: () => void;
}

export function PrinterDialog({ printer, printers, stations, onClose }: PrinterDialogProps): ReactElement {
  const save = useChange((draft: Draft) => savePrinter(printer, draft), {
    onSuccess: onClose,
  });
  const form = useForm(() => draftOf(printer), save.error);
  const chosen = form.values.stations;
  // A station that has left the menu stays on offer until it is unticked and saved.
  const offered = [...new Set([...stations, ...(printer?.stations ?? [])])];
  const others = printers.filter(({ id }) => id !== printer?.id).map(({ id, name }) => ({ value: id, label: name }));

  return (
    <Dialog
      title={printer ? `Edit ${printer.name}` : 'Add a printer'}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save printer" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <div className="grid grid-cols-[minmax(0,1fr)_7rem] gap-3">
          <TextField label="Name" autoComplete="off" {...form.text('name')} />
          <SelectField label="Paper" options={PAPERS} {...form.text('paper')} />
        </div>
        <TextField
          label="Address"
          hint="Such as 192.168.1.50. Reserve it in your router, so that it never changes."
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...form.text('address')}
        />
        <fieldset className="min-w-0">
          <legend className="text-sm font-medium">Kitchen tickets for</legend>
          <div className="grid grid-cols-2 gap-x-3 wrap-anywhere">
            {offered.map((station) => (
              <Checkbox
                key={station}
                label={station}
                checked={chosen.includes(station)}
                onChange={({ target }) =>
                  form.set({
                    stations: target.checked ? [...chosen, station] : chosen.filter((one) => one !== station),
                  })
                }
              />
            ))}
          </div>
          <Checkbox
            label="Any station with no printer"
            hint="Each category’s station is set in the menu."
            {...form.toggle('other_stations')}
          />
        </fieldset>
        <fieldset className="min-w-0">
          <legend className="text-sm font-medium">For the tills</legend>
          <div className="grid grid-cols-2 gap-x-3">
            <Checkbox label="Receipts" {...form.toggle('receipts')} />
            <Checkbox label="Cash drawer" {...form.toggle('drawer')} />
          </div>
        </fieldset>
        {others.length > 0 && (
          <SelectField
            label="Fallback printer"
            hint="Takes over by itself when this one cannot print."
            options={[{ value: '', label: 'None' }, ...others]}
            {...form.text('fallback_printer_id')}
          />
        )}
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
