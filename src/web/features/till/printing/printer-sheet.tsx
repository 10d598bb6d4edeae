import type { ReactElement } from 'react';
import { PAPER_SIZES } from '../../../../domain/outlet/outlet.ts';
import { Switch } from '../../../ui/checkbox.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { PAPER_LABELS } from '../../../ui/print/wording.ts';
import { Segmented } from '../../../ui/segmented.tsx';
import { useScreen } from '../shell/screen.tsx';
import { usePrinter } from './printer.ts';

const PAPERS = PAPER_SIZES.map((value) => ({ value, label: PAPER_LABELS[value] }));

export function PaperChoice(): ReactElement {
  const [{ paper }, choose] = usePrinter();
  return <Segmented label="Paper" value={paper} options={PAPERS} onChange={(next) => choose({ paper: next })} />;
}

export function PrinterSheet(): ReactElement {
  const [printer, choose] = usePrinter();
  return (
    <Dialog title="Printing" description="For this till only." size="sm" onClose={useScreen().close}>
      <div className="grid gap-2">
        <PaperChoice />
        <Switch
          label="Print kitchen tickets on sending"
          checked={printer.ticketsOnSend}
          onChange={(event) => choose({ ticketsOnSend: event.target.checked })}
        />
        <Switch
          label="Print the invoice on payment"
          checked={printer.invoiceOnPay}
          onChange={(event) => choose({ invoiceOnPay: event.target.checked })}
        />
      </div>
    </Dialog>
  );
}
