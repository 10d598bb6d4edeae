import type { ReactElement } from 'react';
import type { PreviewView } from '../../../../protocol/routes/subscriptions.ts';
import { Notice } from '../../../ui/notice.tsx';
import { ChargeLines } from '../charge-lines.tsx';
import { moneyText, priceText, useDayText } from '../wording.ts';

export function ChangePreview({ preview }: { preview: PreviewView }): ReactElement {
  const { effective, effectiveAt, lines, amountDue, currency, credit, nextInvoice, notes } = preview;
  const dayText = useDayText();
  const facts = [
    `From ${effective === 'now' ? 'today' : dayText(effectiveAt)}, your plan costs ${priceText(preview)}, tax included.`,
    effective === 'now' && credit > 0 && `A credit of ${moneyText(credit, currency)} comes off your next invoices.`,
    nextInvoice &&
      `Your next invoice is for ${moneyText(nextInvoice.amount, nextInvoice.currency)}, on ${dayText(nextInvoice.date)}.`,
    ...notes,
  ].filter((fact) => typeof fact === 'string');
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="rounded-control bg-sunken p-4">
        {lines.length === 0 ? (
          <p className="font-semibold">Nothing to pay today</p>
        ) : (
          <ChargeLines lines={lines} currency={currency} totalLabel="Due today" total={amountDue} />
        )}
      </div>
      <ul className="grid list-disc gap-1 pl-5 text-sm marker:text-muted">
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      {preview.needsPaymentMethod && <Notice tone="warn">Add a payment method first, then come back to this.</Notice>}
    </div>
  );
}
