import type { ReactElement } from 'react';
import { groupTotal } from '../../../domain/bill/calculate-bill.ts';
import type { CreditNote } from '../../../domain/invoice/credit-note.ts';
import type { Invoice } from '../../../domain/invoice/invoice.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import { AmountRow } from './bill-totals.tsx';
import { Letterhead, Signature } from './letterhead.tsx';
import { type Fact, Part, Sheet, TotalRow } from './sheet.tsx';
import { TaxSummary } from './tax-summary.tsx';
import { dateText, isUnderGst, stampText } from './wording.ts';

interface CreditNoteDocumentProps {
  note: CreditNote;
  invoice: Invoice;
  paper: PaperSize;
  duplicate?: boolean;
}

export function CreditNoteDocument({ note, invoice, paper, duplicate = false }: CreditNoteDocumentProps): ReactElement {
  const { currency, pricing } = invoice;
  const facts: Fact[] = [
    ['Number', note.number],
    ['Date', stampText(note.issued)],
    ['For invoice', note.invoiceNumber],
    ['Invoice date', dateText(note.invoiceDate)],
    ['Issued by', note.issuedBy],
  ];
  return (
    <Sheet paper={paper} label="Credit Note">
      <Letterhead
        bill={invoice}
        paper={paper}
        title="Credit Note"
        facts={facts}
        mark={duplicate ? 'DUPLICATE' : null}
      />
      <div className={paper === 'a4' ? 'grid grid-cols-2 gap-[4em]' : undefined}>
        <div>{note.reason && <Part className="whitespace-pre-line">Reason: {note.reason}</Part>}</div>
        <Part>
          <TaxSummary
            groups={note.taxGroups.filter((group) => groupTotal(group) !== 0)}
            pricing={pricing}
            currency={currency}
          />
          <AmountRow label="Round-off" minor={note.roundOffMinor} currency={currency} />
          <TotalRow label="Credited">{formatMoney(note.totalMinor, currency)}</TotalRow>
        </Part>
      </div>
      {isUnderGst(pricing) && <Signature bill={invoice} paper={paper} />}
    </Sheet>
  );
}
