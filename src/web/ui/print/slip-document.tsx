import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import type { Slip, SlipLine, TextLine } from '../../../domain/printing/slip.ts';
import { QrCode } from '../qr-code.tsx';
import { Mark, Row, Sheet } from './sheet.tsx';

const SIZES = { tall: 'text-[1.25em]', large: 'text-[1.6em] leading-tight' };
const ALIGNMENTS = { centre: 'text-center', right: 'text-right' };

function Text({ text, lead, value, size, bold, inverse, align }: TextLine): ReactElement {
  return (
    <div className={clsx('flex justify-between gap-x-[0.4em]', size && SIZES[size], bold && 'font-bold')}>
      {lead && <span className="shrink-0 whitespace-pre">{lead}</span>}
      <div className={clsx('grow whitespace-pre-line', align && ALIGNMENTS[align])}>
        {inverse ? <Mark>{text}</Mark> : text}
      </div>
      {value && <span className="max-w-2/3 shrink-0 text-right whitespace-pre-line">{value}</span>}
    </div>
  );
}

function Line({ line }: { line: SlipLine }): ReactElement | null {
  switch (line.kind) {
    case 'text':
      return <Text {...line} />;
    case 'item':
      return (
        <div className="mt-[0.3em]">
          <p className="font-semibold">{line.name}</p>
          <p>{line.options}</p>
          <Row label={`${line.quantity} × ${line.rate}`}>{line.amount}</Row>
        </div>
      );
    case 'qr':
      return <QrCode value={line.text} label="QR code" size={152} className="mx-auto" />;
    case 'rule':
      return <hr className="my-[0.6em] border-dashed" />;
    case 'gap':
      return <div className="h-[1em]" />;
    case 'item_heading':
      return null;
  }
}

/** A receipt printer's slip, for the browser's print dialog. */
export function SlipDocument({ slip, paper }: { slip: Slip; paper: PaperSize }): ReactElement {
  return (
    <Sheet paper={paper} label={slip.title}>
      {slip.lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines can repeat, and a printed page never changes
        <Line key={index} line={line} />
      ))}
    </Sheet>
  );
}
