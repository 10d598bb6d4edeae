import type { ReactElement } from 'react';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import { type CreditNoteToPrint, creditNoteText } from '../../../domain/printing/credit-note-text.ts';
import { FigureGroups, Figures } from './figures.tsx';
import { Letterhead, Signature } from './letterhead.tsx';
import { Part, Sheet, TotalRow } from './sheet.tsx';

export function CreditNoteDocument({ paper, ...toPrint }: CreditNoteToPrint & { paper: PaperSize }): ReactElement {
  const { invoice } = toPrint;
  const { currency } = invoice;
  const { heading, reason, taxes, roundOff, total, signed } = creditNoteText(toPrint);
  return (
    <Sheet paper={paper} label={heading.title}>
      <Letterhead heading={heading} paper={paper} />
      <div className={paper === 'a4' ? 'grid grid-cols-2 gap-[4em]' : undefined}>
        <div>{reason && <Part className="whitespace-pre-line">{reason}</Part>}</div>
        <Part>
          <FigureGroups groups={taxes} currency={currency} />
          <Figures figures={roundOff} currency={currency} />
          <TotalRow label={total.label}>{formatMoney(total.minor, currency)}</TotalRow>
        </Part>
      </div>
      {signed && <Signature bill={invoice} paper={paper} />}
    </Sheet>
  );
}
