import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { PrintedBill } from '../../../domain/invoice/invoice.ts';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import { type Heading, signatureText } from '../../../domain/printing/letterhead-text.ts';
import { Facts, Mark, Part } from './sheet.tsx';

function Seller({ sellerName, sellerDetails, registrations }: Heading): ReactElement {
  return (
    <div className="min-w-0">
      <p className="text-[1.6em] leading-tight font-bold">{sellerName}</p>
      <p className="whitespace-pre-line">{sellerDetails.join('\n')}</p>
      <p className="font-semibold whitespace-pre-line">{registrations.join('\n')}</p>
    </div>
  );
}

export function Letterhead({ heading, paper }: { heading: Heading; paper: PaperSize }): ReactElement {
  const { title, declaration, mark, facts, partyFacts } = heading;
  const wide = paper === 'a4';
  const caption = (
    <>
      <p className={clsx('font-bold tracking-wide uppercase', wide ? 'text-[1.6em] leading-tight' : 'text-[1.2em]')}>
        {title}
      </p>
      {declaration && <p>{declaration}</p>}
      {mark && <Mark>{mark}</Mark>}
    </>
  );
  if (wide) {
    return (
      <div>
        <div className="grid grid-cols-[3fr_2fr] gap-[3em] border-b-2 pb-[1.2em]">
          <Seller {...heading} />
          <div className="text-right">{caption}</div>
        </div>
        <div className="grid grid-cols-2 gap-[4em] py-[1.2em]">
          <Facts facts={facts} />
          <Facts facts={partyFacts} />
        </div>
      </div>
    );
  }
  return (
    <div>
      <div className="text-center">
        <Seller {...heading} />
        <Part className="mb-[0.3em]">{caption}</Part>
      </div>
      <Facts facts={[...facts, ...partyFacts]} />
    </div>
  );
}

export function Signature({ bill, paper }: { bill: PrintedBill; paper: PaperSize }): ReactElement {
  const [above, below] = signatureText(bill);
  return (
    <div
      className={clsx(
        'ml-auto break-inside-avoid text-right',
        paper === 'a4' ? 'mt-[2.5em] w-[70mm]' : 'mt-[0.8em] w-4/5',
      )}
    >
      <p>{above}</p>
      <p className={clsx('border-t', paper === 'a4' ? 'mt-[3.5em]' : 'mt-[2em]')}>{below}</p>
    </div>
  );
}
