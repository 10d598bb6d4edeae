import type { Stamp } from '../outlet/business-date.ts';
import { RULE, row, type Slip, say } from './slip.ts';
import { stampText } from './wording.ts';

/** Shows at a glance whether the roll's width is right, and whether pictures and QR codes print. */
export function testSlip({ printerName, stamp }: { printerName: string; stamp: Stamp }): Slip {
  return {
    title: 'Test page',
    lines: [
      ...say('TEST PAGE', { align: 'centre', size: 'large', bold: true }),
      ...say(printerName, { align: 'centre' }),
      ...say(stampText(stamp), { align: 'centre' }),
      RULE,
      row('|< Left edge', 'Right edge >|'),
      ...say('If those two are not at the edges of one line, choose the other paper width.'),
      RULE,
      row('Rupee', '₹1,234.50'),
      row('Hindi', 'पनीर टिक्का'),
      row('Kannada', 'ಮಸಾಲೆ ದೋಸೆ'),
      RULE,
      { kind: 'qr', text: 'This printer prints QR codes' },
      ...say('A QR code belongs above.', { align: 'centre' }),
    ],
  };
}
