import { minorOf } from '../../../domain/money/codec.ts';
import { formatAmount } from '../../../domain/money/currency.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import { type StepTaken, stepTaken, type Transfer } from '../../../domain/transfers/transfer.ts';
import { amountInWords } from '../../../domain/transfers/wording.ts';
import type { TransferView } from '../../../protocol/routes/transfers.ts';
import { type Block, paragraphs, type Section } from '../../platform/pdf/document.ts';
import { type Column, letterhead, notes, sums, table, warning } from '../billing-documents/parts.ts';

type Line = TransferView['lines'][number];

interface Parties {
  sender: OutletSettings;
  receiver: OutletSettings;
}

function addressee({ name, address, gstin }: OutletSettings, note: string): Block {
  const to = [
    ...paragraphs('label', 'Deliver to'),
    ...paragraphs('strong', name),
    ...paragraphs('body', address, gstin && `GSTIN ${gstin}`),
  ];
  const remark = note ? [...paragraphs('label', 'Note'), ...paragraphs('body', note)] : [];
  const cells = [
    { share: 3, paragraphs: to },
    { share: 2, align: 'right' as const, paragraphs: remark },
  ];
  return { rows: [{ cells }] };
}

function signatures(sent: StepTaken, received: StepTaken | undefined): Block {
  const signed = (taken?: StepTaken): string =>
    taken ? `${taken.staffName}, ${dateText(taken.businessDate)}` : '_'.repeat(24);
  const cells = Object.entries({ 'Sent by': sent, 'Carried by': undefined, 'Received by': received }).map(
    ([label, taken]) => ({
      share: 1,
      paragraphs: [...paragraphs('label', label), ...paragraphs('body', signed(taken))],
    }),
  );
  return { together: true, rows: [{ cells }] };
}

function batchesText({ batches, unit }: Line): string {
  return batches
    .map(({ code, expires_on, quantity }) =>
      [batches.length > 1 && amountInWords(quantity, unit), code, `use by ${dateText(expires_on)}`]
        .filter(Boolean)
        .join(', '),
    )
    .join('; ');
}

export function deliveryNote(transfer: Transfer, sent: StepTaken, view: TransferView, parties: Parties): Section {
  const { sender, receiver } = parties;
  const { currency, reference } = view;
  const quantity = (of: 'requested' | 'sent' | 'received') => (line: Line) =>
    line[of] === null ? '' : amountInWords(line[of], line.unit);
  const columns: Column<Line>[] = [
    { heading: 'Ingredient', share: 11, text: ({ name, reason }) => (reason ? `${name} (${reason})` : name) },
    { heading: 'Batch', share: 11, text: batchesText },
    { heading: 'Asked', share: 6, align: 'right', text: quantity('requested') },
    { heading: 'Sent', share: 6, align: 'right', text: quantity('sent') },
    { heading: 'Received', share: 6, align: 'right', text: quantity('received') },
    {
      heading: 'Cost',
      share: 7,
      align: 'right',
      text: ({ cost }) => (cost === null ? '' : formatAmount(minorOf(cost), currency)),
    },
  ];
  const from = { name: sender.name, address: sender.address, email: sender.phone, gstin: sender.gstin };
  return {
    name: `Delivery note ${reference}`,
    blocks: [
      letterhead(from, 'Delivery note', `${reference}, ${dateText(sent.businessDate)}`),
      ...(transfer.status === 'recalled' ? [warning('Taken back by the sender, and not delivered')] : []),
      addressee(receiver, sent.note),
      table(columns, view.lines),
      sums(currency, [], ['Sent, at cost', minorOf(view.cost ?? 0)]),
      signatures(sent, stepTaken(transfer, 'receive')),
      notes(
        'Stock moved between outlets. This is not a tax invoice.',
        Boolean(sender.gstin && receiver.gstin && sender.gstin !== receiver.gstin) &&
          'These outlets have different GSTINs, so a tax invoice may be needed as well.',
      ),
    ],
  };
}
