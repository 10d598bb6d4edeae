import type { ReactElement } from 'react';
import { toMinor } from '../../../domain/money/codec.ts';
import type { SupplierDeliveryView } from '../../../protocol/routes/supplier-deliveries.ts';
import type { Form } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { Card } from '../../ui/card.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Money } from '../../ui/money.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { amountOf } from '../../ui/stock/amount-of.ts';
import type { BillDraft, BilledLine } from './bill-draft.ts';
import { priceOf } from './catalogue.ts';
import { selectAll } from './line-fields.tsx';
import { dotted, namesOf, Sum } from './parts.tsx';
import { RiseWarning } from './rise-warning.tsx';

function LineRow({ line, index, form }: { line: BilledLine; index: number; form: Form<BillDraft> }): ReactElement {
  const currency = useSettings().currency_code;
  const { name, kept, returned, unit } = line.received;
  const { lines, tax } = form.values;
  const change = (part: BillDraft['lines'][string]): void =>
    form.set({ lines: { ...lines, [line.key]: { ...lines[line.key], ...part } } });
  const [before, priceMinor] = [priceOf(line.received), toMinor(line.price)];
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_7.5rem] items-center gap-x-3 gap-y-1 sm:pl-7">
      <div className="wrap-anywhere">
        <div className="font-medium">{name}</div>
        <div className="text-sm text-muted">
          {dotted(amountOf(kept, unit), returned > 0 && `${amountOf(returned, unit)} returned`)} ·{' '}
          <Money minor={line.amountMinor} currency={currency} />
        </div>
      </div>
      <MoneyField
        label={`Price of ${name} per ${unit}`}
        hideLabel
        currency={currency}
        value={line.price}
        error={form.error(`lines.${index}.price`)}
        onFocus={selectAll}
        onChange={({ target }) => change({ price: target.value })}
      />
      <RiseWarning before={before} now={priceMinor === null ? null : { ...before, priceMinor }} />
      {Boolean(toMinor(tax)) && (
        <Checkbox
          label={`${name} is taxed`}
          className="col-span-full text-sm"
          checked={line.taxed}
          onChange={({ target }) => change({ taxed: target.checked })}
        />
      )}
    </div>
  );
}

interface BillDeliveriesProps {
  deliveries: readonly SupplierDeliveryView[];
  lines: readonly BilledLine[];
  form: Form<BillDraft>;
}

export function BillDeliveries({ deliveries, lines, form }: BillDeliveriesProps): ReactElement {
  const ids = form.values.delivery_ids;
  return (
    <Card
      flush
      title="Deliveries that it covers"
      description="Prices are for one unit. Change them only where the bill differs."
    >
      <div className="divide-y">
        {deliveries.map(({ id, number, date, reference, cost, lines: goods }, place) => (
          <div key={id} className="grid grid-cols-1 gap-2 px-4 py-2.5 sm:px-5">
            <div className="flex items-baseline justify-between gap-3">
              <Checkbox
                label={dotted(number, formatDate(date), reference)}
                hint={ids.includes(id) ? undefined : namesOf(goods)}
                error={place === 0 ? form.error('delivery_ids') : undefined}
                checked={ids.includes(id)}
                onChange={({ target }) =>
                  form.set({ delivery_ids: target.checked ? [...ids, id] : ids.filter((other) => other !== id) })
                }
              />
              <Sum major={cost} className="text-muted" />
            </div>
            {lines.map(
              (line, index) =>
                line.delivery_id === id && <LineRow key={line.key} line={line} index={index} form={form} />,
            )}
          </div>
        ))}
      </div>
    </Card>
  );
}
