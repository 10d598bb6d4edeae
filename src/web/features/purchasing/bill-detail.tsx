import { Undo2, Wallet } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  getSupplierBill,
  reverseSupplierBill,
  type SupplierBillDetail,
} from '../../../protocol/routes/supplier-deliveries.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { amountOf } from '../../ui/stock/amount-of.ts';
import { BillBadge } from './bills-view.tsx';
import { Go } from './heading.tsx';
import { dotted, Entry, Sum } from './parts.tsx';
import { ReasonDialog } from './reason-dialog.tsx';

function Bill({ bill }: { bill: SupplierBillDetail }): ReactElement {
  const { id, number, reversed } = bill;
  const [reversing, setReversing] = useState(false);
  const parts = {
    Goods: bill.goods,
    [bill.tax_claimed ? 'Tax, claimed back' : 'Tax, part of the cost']: bill.tax,
    Charges: bill.charges,
    Discount: 0 - bill.discount,
  };
  const lines = bill.lines.map((line, place) => ({ ...line, key: place }));
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        eyebrow={<BackLink to="/purchasing/bills">Bills</BackLink>}
        title={`Bill ${number} from ${bill.supplier_name}`}
        description={
          <>
            <BillBadge bill={bill} /> {dotted(`Dated ${formatDate(bill.date)}`, bill.note)}
          </>
        }
      />
      <Card flush>
        <Entries label="Goods">
          {lines.map(({ key, delivery_id, delivery_number, name, quantity, unit, price, received_price, amount }) => (
            <Entry
              key={key}
              to={`deliveries/${delivery_id}`}
              title={name}
              detail={
                <>
                  {delivery_number} · {amountOf(quantity, unit)} at <Sum major={price} />
                  {price !== received_price && (
                    <>
                      , received at <Sum major={received_price} />
                    </>
                  )}
                </>
              }
              figure={<Sum major={amount} />}
            />
          ))}
        </Entries>
        <DescriptionList className="border-t px-4 py-3 sm:px-5">
          {Object.entries(parts).map(
            ([label, major]) =>
              major !== 0 && (
                <DescriptionRow key={label} label={label}>
                  <Sum major={major} />
                </DescriptionRow>
              ),
          )}
          <DescriptionRow total label="Total">
            <Sum major={bill.total} />
          </DescriptionRow>
          {bill.returned > 0 && (
            <DescriptionRow label="Returned since">
              <Sum major={bill.returned} />
            </DescriptionRow>
          )}
          {!reversed && (
            <DescriptionRow label="Left to pay">
              <Sum major={bill.unpaid} />
            </DescriptionRow>
          )}
        </DescriptionList>
      </Card>
      <div className="flex flex-wrap gap-2">
        <Go to={`suppliers/${bill.supplier_id}`} icon={Wallet}>
          Supplier’s account
        </Go>
        {!reversed && (
          <Button icon={Undo2} onClick={() => setReversing(true)}>
            Take back
          </Button>
        )}
      </div>
      {reversing && (
        <ReasonDialog
          title={`Take back bill ${number}?`}
          description="Its deliveries go back to the prices they came at, and can be billed again. Payments stay."
          reverse={(input) => api.call(reverseSupplierBill, { ...input, params: { id } })}
          onClose={() => setReversing(false)}
        />
      )}
    </div>
  );
}

export function BillDetail({ id }: { id: string }): ReactElement {
  return <Loaded query={useData(getSupplierBill, { params: { id } })}>{(bill) => <Bill bill={bill} />}</Loaded>;
}
