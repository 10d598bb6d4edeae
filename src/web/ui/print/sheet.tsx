import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import type { Fact } from '../../../domain/printing/letterhead-text.ts';

// A thermal head reaches 48 mm of a 58 mm roll and 72 mm of an 80 mm one. On A4 the page supplies the margin.
const PAPERS: Record<PaperSize, string> = {
  '58mm': 'w-[58mm] px-[5mm] py-[4mm] text-[7.5pt]',
  '80mm': 'w-[80mm] px-[4mm] py-[4mm] text-[9pt]',
  a4: 'w-[210mm] p-[15mm] text-[10pt] print:w-auto print:p-0',
};

/** Pure black, since a thermal printer dithers grey into noise. */
export function Sheet({
  paper,
  label,
  children,
}: {
  paper: PaperSize;
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <article
      aria-label={label}
      className={clsx(
        'max-w-full bg-white font-sans leading-snug text-black tabular-nums wrap-anywhere **:border-black',
        PAPERS[paper],
      )}
    >
      {children}
    </article>
  );
}

export function Part({ className, children }: { className?: string; children: ReactNode }): ReactElement {
  return <div className={clsx('mt-[0.6em] border-t border-dashed pt-[0.6em] empty:hidden', className)}>{children}</div>;
}

export function Row({
  label,
  className,
  children,
}: {
  label: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={clsx('flex break-inside-avoid items-baseline justify-between gap-[0.8em]', className)}>
      <span className="min-w-0">{label}</span>
      <span className="whitespace-nowrap">{children}</span>
    </div>
  );
}

export function TotalRow({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="mt-[0.3em] flex flex-wrap justify-between gap-x-[0.5em] border-y py-[0.2em] text-[1.45em] font-bold">
      <span>{label}</span>
      <span className="ml-auto">{children}</span>
    </div>
  );
}

export function Mark({ children }: { children: ReactNode }): ReactElement {
  return <p className="my-[0.3em] inline-block border-2 px-[0.6em] font-bold tracking-wider">{children}</p>;
}

/** Facts with no value are left out. */
export function Facts({ facts }: { facts: readonly Fact[] }): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] content-start gap-x-[0.8em]">
      {facts.map(([label, value]) =>
        value ? (
          <div key={label} className="contents">
            <dt className="whitespace-nowrap">{label}</dt>
            <dd className="text-right font-semibold whitespace-pre-line">{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}
