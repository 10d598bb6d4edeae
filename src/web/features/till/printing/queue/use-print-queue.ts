import { useDevice } from '../../../../platform/device/use-device.ts';
import { toast } from '../../../../ui/toast.tsx';
import { deliver } from './deliver.ts';
import { openPrintQueue, type PrintQueue } from './print-queue.ts';

const opened = new Map<string, PrintQueue>();

/** It is opened once and runs for as long as the page does, also while the till is locked. */
export function usePrintQueue(): PrintQueue {
  const till = useDevice();
  const { id } = till.device;
  const queue =
    opened.get(id) ??
    openPrintQueue(`pangat-slips-${id}`, {
      deliver: (job, onStart) => deliver(till, job, onStart),
      onDrawerFailed: (description) => toast.error('The drawer did not open', { id: 'drawer', description }),
    });
  opened.set(id, queue);
  return queue;
}
