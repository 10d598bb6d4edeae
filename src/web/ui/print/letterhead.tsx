import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { PrintedBill } from '../../../domain/invoice/invoice.ts';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import { placeOfSupply } from '../../../domain/tax/states.ts';
import { type Fact, Facts, Mark, Part } from './sheet.tsx';
import { chargesGst, isIndian, isUnderGst } from './wording.ts';

interface LetterheadProps {
  bill: PrintedBill;
  paper: PaperSize;
  title: string;
  mark: string | null;
  /** The document's own number and date. */
  facts: readonly Fact[];
}

function Seller({ bill }: { bill: PrintedBill }): ReactElement {
  const { name, legalName, address, phone, gstin, fssai } = bill.seller;
  return (
    <div className="min-w-0">
      <p className="text-[1.6em] leading-tight font-bold">{name}</p>
      {legalName !== name && <p>{legalName}</p>}
      <p className="whitespace-pre-line">{address}</p>
      {phone && <p>Phone {phone}</p>}
      {isUnderGst(bill.pricing) && gstin && <p className="font-semibold">GSTIN {gstin}</p>}
      {isIndian(bill) && fssai && <p className="font-semibold">FSSAI No. {fssai}</p>}
    </div>
  );
}

function partyFacts(bill: PrintedBill): Fact[] {
  const { gstin } = bill.seller;
  return [
    ['Customer', bill.customerName],
    ['Phone', bill.customerPhone],
    ['Deliver to', bill.deliveryAddress],
    ['Place of supply', isUnderGst(bill.pricing) && gstin ? placeOfSupply(gstin) : null],
    ['Reverse charge', chargesGst(bill.pricing) ? 'No' : null],
  ];
}

export function Letterhead({ bill, paper, title, mark, facts }: LetterheadProps): ReactElement {
  const wide = paper === 'a4';
  const heading = (
    <>
      <p className={clsx('font-bold tracking-wide uppercase', wide ? 'text-[1.6em] leading-tight' : 'text-[1.2em]')}>
        {title}
      </p>
      {bill.pricing.regime === 'composition' && (
        <p>Composition taxable person, not eligible to collect tax on supplies</p>
      )}
      {mark && <Mark>{mark}</Mark>}
    </>
  );
  if (wide) {
    return (
      <div>
        <div className="grid grid-cols-[3fr_2fr] gap-[3em] border-b-2 pb-[1.2em]">
          <Seller bill={bill} />
          <div className="text-right">{heading}</div>
        </div>
        <div className="grid grid-cols-2 gap-[4em] py-[1.2em]">
          <Facts facts={facts} />
          <Facts facts={partyFacts(bill)} />
        </div>
      </div>
    );
  }
  return (
    <div>
      <div className="text-center">
        <Seller bill={bill} />
        <Part className="mb-[0.3em]">{heading}</Part>
      </div>
      <Facts facts={[...facts, ...partyFacts(bill)]} />
    </div>
  );
}

export function Signature({ bill, paper }: { bill: PrintedBill; paper: PaperSize }): ReactElement {
  return (
    <div
      className={clsx(
        'ml-auto break-inside-avoid text-right',
        paper === 'a4' ? 'mt-[2.5em] w-[70mm]' : 'mt-[0.8em] w-4/5',
      )}
    >
      <p>For {bill.seller.legalName || bill.seller.name}</p>
      <p className={clsx('border-t', paper === 'a4' ? 'mt-[3.5em]' : 'mt-[2em]')}>Authorised signatory</p>
    </div>
  );
}
