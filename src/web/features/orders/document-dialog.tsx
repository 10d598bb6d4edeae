import { Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Order } from '../../../domain/order/order.ts';
import { PAPER_SIZES, type PaperSize } from '../../../domain/outlet/outlet.ts';
import { PAPER_LABELS } from '../../../domain/printing/wording.ts';
import { getOrderDocument } from '../../../protocol/routes/orders.ts';
import { useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { BillDocument } from '../../ui/print/bill-document.tsx';
import { CreditNoteDocument } from '../../ui/print/credit-note-document.tsx';
import { printDocument } from '../../ui/print/print-document.tsx';
import { ScrollArea } from '../../ui/scroll-area.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

const PAPERS = PAPER_SIZES.map((value) => ({ value, label: PAPER_LABELS[value] }));

function documentNumbered(order: Order, number: string, paper: PaperSize): ReactElement | null {
  for (const { invoices, creditNotes, payments } of order.bills) {
    const note = creditNotes.find((one) => one.number === number);
    const invoice = invoices.find((one) => one.number === (note?.invoiceNumber ?? number));
    if (invoice && note) return <CreditNoteDocument note={note} invoice={invoice} paper={paper} />;
    if (invoice) return <BillDocument bill={invoice} payments={payments} paper={paper} upiId={null} duplicate />;
  }
  return null;
}

interface DocumentDialogProps {
  orderId: string;
  /** Of an invoice or a credit note. */
  number: string;
  onClose: () => void;
}

export function DocumentDialog({ orderId, number, onClose }: DocumentDialogProps): ReactElement {
  const [paper, setPaper] = useState(useSettings().receipt_paper);
  const query = useData(getOrderDocument, { params: { id: orderId } }, { staleTime: 0 });
  const sheet = query.data && documentNumbered(query.data, number, paper);
  return (
    <Dialog
      title={number}
      size="xl"
      onClose={onClose}
      footer={
        <>
          <Segmented label="Paper" value={paper} onChange={setPaper} options={PAPERS} className="sm:mr-auto" />
          <Button variant="primary" icon={Printer} disabled={!sheet} onClick={() => printDocument(sheet, paper)}>
            Print
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {() => (
          <ScrollArea label="Preview" className="rounded-card bg-sunken p-2 sm:p-5">
            {sheet ? <div className="mx-auto w-max shadow-raised">{sheet}</div> : <SkeletonRows />}
          </ScrollArea>
        )}
      </Loaded>
    </Dialog>
  );
}
