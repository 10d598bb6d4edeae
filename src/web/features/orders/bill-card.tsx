import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { FiguresView } from '../../../protocol/routes/order-view.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { FigureRows } from '../../ui/report/figure-rows.tsx';
import { addedTaxOf, type Figure, present } from '../../ui/report/figures.ts';

interface BillCardProps {
  bill: FiguresView;
  currency: Currency;
  onView: (number: string) => void;
}

function charges(bill: FiguresView): Figure[] {
  const included = addedTaxOf(bill) === 0 ? ', included' : '';
  return [
    { label: 'Subtotal', minor: minorOf(bill.subtotal) },
    ...present([
      { label: 'Discounts', minor: -minorOf(bill.discount_total) },
      { label: 'Service charge', minor: minorOf(bill.service_charge) },
      ...bill.taxes.map((tax) => ({ label: `${tax.name} ${tax.rate}%${included}`, minor: minorOf(tax.amount) })),
      { label: 'Round-off', minor: minorOf(bill.round_off) },
    ]),
  ];
}

function standing(bill: FiguresView): Figure[] {
  return present([
    { label: 'Paid', minor: minorOf(bill.paid) },
    { label: 'Refunded', minor: minorOf(bill.refunded) },
    { label: bill.balance < 0 ? 'Paid too much' : 'Left to pay', minor: Math.abs(minorOf(bill.balance)) },
  ]);
}

export function BillCard({ bill, currency, onView }: BillCardProps): ReactElement {
  const { invoice_number: number } = bill;
  return (
    <Card
      title="Bill"
      description={number ?? 'Not settled, so it has no invoice'}
      actions={
        number && (
          <Button size="sm" icon={FileText} onClick={() => onView(number)}>
            View invoice
          </Button>
        )
      }
    >
      <DescriptionList>
        <FigureRows figures={charges(bill)} currency={currency} />
        <DescriptionRow label="Total" total>
          <Amount major={bill.total} currency={currency} />
        </DescriptionRow>
        <FigureRows figures={standing(bill)} currency={currency} />
      </DescriptionList>
    </Card>
  );
}
