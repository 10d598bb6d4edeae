import { type ReactElement, useState } from 'react';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import {
  enterSupplierBill,
  listSupplierBills,
  listSupplierDeliveries,
  type SupplierDeliveryView,
} from '../../../protocol/routes/supplier-deliveries.ts';
import { listSuppliers, type SupplierView } from '../../../protocol/routes/suppliers.ts';
import { useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { useChange, useList } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { api } from '../../platform/session.ts';
import { useToday } from '../../platform/today.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Card } from '../../ui/card.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { readDate } from '../../ui/report/dates.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { BillDeliveries } from './bill-deliveries.tsx';
import { type BillDraft, billBody, billedLines, totalOf } from './bill-draft.ts';
import { useOnceHeaders } from './catalogue.ts';
import { FormPage } from './form-page.tsx';

interface BillFormProps {
  supplier: SupplierView;
  unbilled: readonly SupplierDeliveryView[];
  /** The one delivery to start with, if not all. */
  deliveryId: string | null;
  claimsTax: boolean;
}

function BillForm({ supplier, unbilled, deliveryId, claimsTax }: BillFormProps): ReactElement {
  const currency = useSettings().currency_code;
  const [headers, today] = [useOnceHeaders(), useToday()];
  const deliveries = unbilled.filter(({ lines }) => lines.some(({ kept }) => kept > 0)).reverse();
  const [first] = useState<BillDraft>(() => ({
    ...{ number: '', date: today, due_on: '', tax: '', charges: '', discount: '', lines: {}, tax_claimed: claimsTax },
    delivery_ids: deliveryId
      ? [deliveryId]
      : deliveries.slice(0, PURCHASING_LIMITS.deliveriesOnBill).map(({ id }) => id),
  }));
  const save = useChange((draft: BillDraft) =>
    api.call(enterSupplierBill, { body: billBody(supplier.id, draft, billedLines(draft, deliveries)), headers }),
  );
  const form = useForm(first, save.error);
  const { date, due_on, tax } = form.values;
  const lines = billedLines(form.values, deliveries);
  if (deliveries.length === 0 && !save.isPending && !save.data) {
    return (
      <Notice className="max-w-3xl">
        No delivery from {supplier.name} is waiting for a bill. Receive the goods first.
      </Notice>
    );
  }
  return (
    <FormPage
      save={save}
      savedAt={save.data && `bills/${save.data.id}`}
      isChanged={form.values !== first}
      totalLabel="The bill should say"
      totalMinor={totalOf(form.values, lines)}
      submitLabel="Save bill"
      onSubmit={() => save.mutate(form.values)}
    >
      <Card className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <TextField label="Bill number" autoComplete="off" className="max-sm:col-span-2" {...form.text('number')} />
        <TextField label="Bill date" type="date" max={today} {...form.text('date')} />
        <TextField
          label="Due on"
          type="date"
          {...form.text('due_on')}
          value={due_on || addDays(readDate(date) ?? today, supplier.terms_days)}
        />
        <MoneyField
          label="Tax"
          currency={currency}
          placeholder="0"
          className="max-sm:col-span-2"
          {...form.text('tax')}
        />
        <MoneyField label="Other charges" currency={currency} placeholder="0" {...form.text('charges')} />
        <MoneyField label="Discount" currency={currency} placeholder="0" {...form.text('discount')} />
        {tax.trim() !== '' && (
          <Checkbox
            label="We claim this tax back"
            hint={
              currency === 'INR'
                ? 'Leave this off if you charge 5% GST: there is then no input credit, and the tax is part of the cost.'
                : 'Otherwise it is part of the stock’s cost.'
            }
            className="col-span-full"
            {...form.toggle('tax_claimed')}
          />
        )}
      </Card>
      <BillDeliveries deliveries={deliveries} lines={lines} form={form} />
    </FormPage>
  );
}

function ForSupplier({ supplier, deliveryId }: Pick<BillFormProps, 'supplier' | 'deliveryId'>): ReactElement {
  const query = useList(listSupplierDeliveries, { query: { supplier_id: supplier.id, unbilled: 'true' } });
  const earlier = usePages(listSupplierBills);
  return (
    <Loaded query={earlier}>
      {(bills) => (
        <Loaded query={query}>
          {(unbilled) => (
            <BillForm
              supplier={supplier}
              unbilled={unbilled}
              deliveryId={deliveryId}
              claimsTax={bills.find(({ tax, reversed }) => tax > 0 && !reversed)?.tax_claimed ?? false}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

export function NewBill(): ReactElement {
  const [search, changeSearch] = useSearch();
  const query = useList(listSuppliers);
  const supplier = query.data?.find(({ id }) => id === search.get('supplier'));
  return (
    <>
      <PageHeader eyebrow={<BackLink to="/purchasing/bills">Bills</BackLink>} title="Enter a bill" />
      <Loaded query={query}>
        {(suppliers) => (
          <SelectField
            label="Supplier"
            className="max-w-3xl"
            value={supplier?.id ?? ''}
            options={[{ value: '', label: 'Choose' }, ...suppliers.map(({ id, name }) => ({ value: id, label: name }))]}
            onChange={({ target }) => changeSearch({ supplier: target.value, delivery: undefined })}
          />
        )}
      </Loaded>
      {supplier && <ForSupplier key={supplier.id} supplier={supplier} deliveryId={search.get('delivery')} />}
    </>
  );
}
