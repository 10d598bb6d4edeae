import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import {
  createPurchaseOrder,
  getPurchaseOrder,
  type PurchaseOrderView,
  updatePurchaseOrder,
} from '../../../protocol/routes/purchase-orders.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange, useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { type Catalogue, supplierOptions, useCatalogue, useOnceHeaders } from './catalogue.ts';
import { FormPage } from './form-page.tsx';
import { figuresOf, readLine, savedLine } from './line-draft.ts';
import { LineList } from './line-list.tsx';

function OrderForm({ order, catalogue }: { order?: PurchaseOrderView; catalogue: Catalogue }): ReactElement {
  const [search] = useSearchParams();
  const headers = useOnceHeaders();
  const [revision] = useState(order?.revision);
  const [first] = useState(() => ({
    supplier_id: order?.supplier_id ?? search.get('supplier') ?? '',
    lines: order?.lines.flatMap((line) => savedLine(catalogue.ingredients, line)) ?? [],
    expected_on: order?.expected_on ?? '',
    note: order?.note ?? '',
  }));
  const save = useChange((draft: typeof first) => {
    const body = readBody(createPurchaseOrder.body, (read) => ({
      ...draft,
      expected_on: draft.expected_on || null,
      lines: draft.lines.map((line, index) =>
        readLine(read, { ...line, price: line.price.trim() || '0' }, `lines.${index}`),
      ),
    }));
    return order
      ? api.call(updatePurchaseOrder, { params: { id: order.id }, body: { ...body, revision } })
      : api.call(createPurchaseOrder, { body, headers });
  });
  const form = useForm(first, save.error);
  const { lines, supplier_id } = form.values;
  const options = supplierOptions(catalogue.suppliers, supplier_id);
  return (
    <FormPage
      save={save}
      savedAt={save.data && `orders/${save.data.id}`}
      isChanged={form.values !== first}
      totalLabel="Total before tax"
      totalMinor={sumBy(lines, (line) => figuresOf(line).amountMinor ?? 0)}
      submitLabel="Save draft"
      onSubmit={() => save.mutate(form.values)}
    >
      <PageHeader
        eyebrow={<BackLink to="/purchasing/orders">Orders</BackLink>}
        title={order ? `Edit ${order.number}` : 'New order'}
        description={order?.status === 'sent' && 'It becomes a draft again, for you to send once more.'}
      />
      <SelectField
        label="Supplier"
        disabled={order !== undefined}
        hint={options.length === 0 ? 'Add one under Suppliers first.' : undefined}
        options={[{ value: '', label: 'Choose' }, ...options]}
        {...form.text('supplier_id')}
      />
      <LineList
        kind="order"
        lines={lines}
        catalogue={catalogue}
        supplierId={supplier_id}
        error={form.error}
        onChange={(next) => form.set({ lines: next })}
      />
      <Card className="grid grid-cols-1 gap-3 sm:grid-cols-[1fr_2fr]">
        <TextField label="Wanted on (optional)" type="date" {...form.text('expected_on')} />
        <TextField label="Note to the supplier (optional)" autoComplete="off" {...form.text('note')} />
      </Card>
    </FormPage>
  );
}

export function OrderPage({ id }: { id: string | undefined }): ReactElement {
  const loading = useCatalogue();
  const query = useData(getPurchaseOrder, { params: { id: id ?? '' } }, { enabled: id !== undefined });
  return (
    <Loaded query={loading}>
      {(catalogue) =>
        id ? (
          <Loaded query={query}>{(order) => <OrderForm order={order} catalogue={catalogue} />}</Loaded>
        ) : (
          <OrderForm catalogue={catalogue} />
        )
      }
    </Loaded>
  );
}
