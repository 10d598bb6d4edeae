import { type ReactElement, useState } from 'react';
import type { z } from 'zod';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { receiveGoods, type SupplierDeliveryView } from '../../../protocol/routes/supplier-deliveries.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { useToday } from '../../platform/today.ts';
import { Card } from '../../ui/card.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { type Catalogue, supplierOptions, useOnceHeaders } from './catalogue.ts';
import { FormPage } from './form-page.tsx';
import { figuresOf, type LineDraft, readLine } from './line-draft.ts';
import { LineList } from './line-list.tsx';

export interface DeliveryDraft {
  /** Empty for the market. */
  supplier_id: string;
  lines: LineDraft[];
  reference: string;
  date: string;
  /** Only a correction has one. */
  reason?: string;
}

type Body = z.input<typeof receiveGoods.body>;

interface ReceiveFormProps {
  catalogue: Catalogue;
  start: DeliveryDraft;
  isOrdered: boolean;
  send: (body: Body & { reason: string }, headers: Record<string, string>) => Promise<SupplierDeliveryView>;
}

/** An ordered line set to 0 did not come. */
function came(line: LineDraft): boolean {
  return !line.ordered || figuresOf(line).quantity !== 0;
}

function bodyOf({ supplier_id, lines, reference, date, reason }: DeliveryDraft): Body {
  return readBody(receiveGoods.body, (read) => {
    if (reason?.trim() === '') read.refuse('reason', 'Required');
    return {
      supplier_id: supplier_id || null,
      reference,
      date: date || undefined,
      lines: lines.filter(came).map((line, index) => ({
        ...readLine(read, line, `lines.${index}`),
        batch: line.batch,
        expires_on: line.expires_on || undefined,
        place_id: line.place_id || undefined,
      })),
    };
  });
}

export function ReceiveForm({ catalogue, start, isOrdered, send }: ReceiveFormProps): ReactElement {
  const [first] = useState(start);
  const [headers, today] = [useOnceHeaders(), useToday()];
  const save = useChange((draft: DeliveryDraft) => send({ ...bodyOf(draft), reason: draft.reason ?? '' }, headers), {
    onSuccess: ({ number }) => toast.success(`${number} is in stock`),
  });
  const form = useForm(first, save.error);
  const { lines, supplier_id, reason } = form.values;
  return (
    <FormPage
      save={save}
      savedAt={save.data && `deliveries/${save.data.id}`}
      isChanged={form.values !== first}
      totalLabel={supplier_id ? 'Total before tax' : 'Paid'}
      totalMinor={sumBy(lines, (line) => figuresOf(line).amountMinor ?? 0)}
      submitLabel={reason === undefined ? 'Receive' : 'Save correction'}
      onSubmit={() => save.mutate(form.values)}
    >
      {reason !== undefined && (
        <TextField
          label="What was wrong?"
          autoComplete="off"
          value={reason}
          error={form.error('reason')}
          onChange={({ target }) => form.set({ reason: target.value })}
        />
      )}
      {!isOrdered && (
        <SelectField
          label="From"
          options={[
            { value: '', label: 'The market, paid on the spot' },
            ...supplierOptions(catalogue.suppliers, supplier_id),
          ]}
          {...form.text('supplier_id')}
        />
      )}
      <LineList
        kind="delivery"
        lines={lines}
        sent={lines.filter(came)}
        catalogue={catalogue}
        supplierId={supplier_id || null}
        error={form.error}
        onChange={(next) => form.set({ lines: next })}
      />
      <Card className="grid grid-cols-2 gap-3">
        <TextField label="Challan number" placeholder="Optional" autoComplete="off" {...form.text('reference')} />
        <TextField label="Came on" type="date" max={today} {...form.text('date')} value={form.values.date || today} />
      </Card>
    </FormPage>
  );
}
