import { type ReactElement, useState } from 'react';
import { amountInWords } from '../../../domain/transfers/wording.ts';
import { sendTransfer, type TransferView } from '../../../protocol/routes/transfers.ts';
import { readBody } from '../../platform/form.ts';
import { api } from '../../platform/session.ts';
import type { StockItem } from '../../platform/stock.ts';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { draftOf, GoodsEditor, type GoodsLine, readGoods } from './goods-editor.tsx';
import { StepForm } from './step-form.tsx';
import { useStep } from './use-step.ts';

export function SendForm({ transfer, items }: { transfer: TransferView; items: StockItem[] }): ReactElement {
  const { id, to } = transfer;
  const [lines, setLines] = useState<GoodsLine[]>(() =>
    transfer.lines.flatMap(({ item_id, requested, unit }) =>
      draftOf(items, item_id, requested ?? 0, unit).map((line) => ({
        ...line,
        remark: `Asked ${amountInWords(requested ?? 0, unit)}`,
      })),
    ),
  );
  const [note, setNote] = useState('');
  const save = useStep(
    (once) => {
      const body = readBody(sendTransfer.body, (read) => ({ note, lines: readGoods(read, lines) }));
      return api.call(sendTransfer, { ...once, params: { id }, body });
    },
    () => toast.success(`Sent to ${to.name}`),
  );
  return (
    <StepForm
      title="What is leaving"
      description="Change anything that you cannot send in full."
      submitLabel="Send stock"
      action={save}
    >
      <GoodsEditor items={items} lines={lines} onChange={setLines} isLeaving faults={save.fields} />
      <TextField
        label="Note (optional)"
        value={note}
        error={save.fields.note}
        onChange={({ target }) => setNote(target.value)}
      />
    </StepForm>
  );
}
