import { type ReactElement, useState } from 'react';
import { toQuantity } from '../../../domain/stock/quantity.ts';
import { amountInWords } from '../../../domain/transfers/wording.ts';
import {
  type Arrivals,
  correctTransfer,
  receiveTransfer,
  type TransferView,
} from '../../../protocol/routes/transfers.ts';
import { type Reader, readBody } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { api } from '../../platform/session.ts';
import { readQuantity, type StockItem } from '../../platform/stock.ts';
import { Chip } from '../../ui/chip.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { QuantityField } from '../../ui/stock/quantity-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { draftOf, type GoodsLine } from './goods-editor.tsx';
import { StepForm } from './step-form.tsx';
import { useStep } from './use-step.ts';

const REASONS = { less: ['Missing', 'Spilt or damaged', 'Spoilt'], more: ['More was packed'] };

interface Arrival extends GoodsLine {
  sent: { amount: number; unit: string };
  reason: string;
}

/** Null when it is what was sent. What cannot be read differs, so that it is refused. */
function differenceIn({ item, amount, unit, sent }: Arrival): keyof typeof REASONS | null {
  const came = toQuantity(item, amount, unit).quantity;
  const went = toQuantity(item, sent.amount, sent.unit).quantity ?? 0;
  if (came === went) return null;
  return (came ?? 0) < went ? 'less' : 'more';
}

function readArrivals(read: Reader, differing: readonly Arrival[]): Arrivals {
  return differing.map((line, at) => ({
    item_id: line.item.id,
    unit: line.unit,
    quantity: readQuantity(read, `lines.${at}.quantity`, line.item, line),
    reason: line.reason,
  }));
}

interface ArrivalRowProps {
  line: Arrival;
  fault: (field: string) => string | undefined;
  onChange: (change: Partial<Arrival>) => void;
}

function ArrivalRow({ line, fault, onChange }: ArrivalRowProps): ReactElement {
  const { item, sent, reason } = line;
  const difference = differenceIn(line);
  return (
    <li className="flex flex-wrap items-start gap-x-3 gap-y-2 py-2.5 first:pt-0">
      <div className="min-w-24 flex-1 wrap-anywhere">
        <span className="font-medium">{item.name}</span>
        <span className="block text-sm text-muted">Sent {amountInWords(sent.amount, sent.unit)}</span>
      </div>
      <QuantityField
        label={item.name}
        hideLabel
        className="w-42 sm:w-52"
        ingredient={item}
        value={line}
        error={fault('quantity')}
        onChange={onChange}
      />
      {difference && (
        <div className="grid w-full grid-cols-1 gap-2 rounded-control bg-sunken p-3">
          <TextField
            label={`Why did ${difference} ${item.name} come?`}
            value={reason}
            error={fault('reason')}
            onChange={({ target }) => onChange({ reason: target.value })}
          />
          <div className="flex flex-wrap gap-2">
            {REASONS[difference].map((usual) => (
              <Chip key={usual} selected={reason === usual} onClick={() => onChange({ reason: usual })}>
                {usual}
              </Chip>
            ))}
          </div>
        </div>
      )}
    </li>
  );
}

interface ReceiveFormProps {
  transfer: TransferView;
  items: StockItem[];
  onDone?: () => void;
}

/** Also corrects what was entered, while a difference is unsettled. */
export function ReceiveForm({ transfer, items, onDone }: ReceiveFormProps): ReactElement {
  const { currency_code: currency } = useSettings();
  const isCorrection = transfer.status === 'unsettled';
  const needsValue = !isCorrection && transfer.currency !== currency && Boolean(transfer.cost);
  const [lines, setLines] = useState<Arrival[]>(() =>
    transfer.lines.flatMap(({ item_id, sent, received, unit, reason }) =>
      sent
        ? draftOf(items, item_id, received ?? sent, unit).map((line) => ({
            ...line,
            sent: { amount: sent, unit },
            reason,
          }))
        : [],
    ),
  );
  const [value, setValue] = useState('');
  const differing = lines.filter(differenceIn);
  const save = useStep(
    (once) => {
      const body = readBody(receiveTransfer.body, (read) => ({
        lines: readArrivals(read, differing),
        ...(needsValue && { value: read.amount('value', value) }),
      }));
      return api.call(isCorrection ? correctTransfer : receiveTransfer, { ...once, params: { id: transfer.id }, body });
    },
    ({ status, from }) => {
      const description = status === 'unsettled' ? `${from.name} has been asked to settle the difference.` : undefined;
      toast.success('Taken into stock', { description });
      onDone?.();
    },
  );
  return (
    <StepForm
      title="What came"
      description="Enter only what you accept into stock."
      submitLabel={differing.length === 0 ? 'Everything came' : 'Confirm what came'}
      action={save}
    >
      <ul className="divide-y">
        {lines.map((line) => (
          <ArrivalRow
            key={line.item.id}
            line={line}
            fault={(field) => save.fields[`lines.${differing.indexOf(line)}.${field}`]}
            onChange={(change) => setLines(lines.map((one) => (one === line ? { ...line, ...change } : one)))}
          />
        ))}
      </ul>
      {needsValue && (
        <MoneyField
          label={`Value in ${currency} of all that was sent`}
          hint={
            <>
              It cost {transfer.from.name} <Amount major={transfer.cost ?? 0} currency={transfer.currency} />.
            </>
          }
          className="sm:max-w-sm"
          currency={currency}
          value={value}
          error={save.fields.value}
          onChange={({ target }) => setValue(target.value)}
        />
      )}
    </StepForm>
  );
}
