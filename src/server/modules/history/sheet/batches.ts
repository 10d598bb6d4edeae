import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ImportedLine, ImportedOrder } from '../../../../domain/insight/imported.ts';

/** SQLite writes a batch on the thread that serves the tills. */
const BATCH = { orders: 100, lines: 300 };

/** 60 bits, and compared only within one date. */
export const MARK_LENGTH = 10;

export interface FileLine extends ImportedLine {
  row: number;
  /** The same whenever this sale is read again, from whatever export. Two identical sales of a date share one. */
  mark: string;
  calendarDate: string;
}

export interface FileOrder extends ImportedOrder {
  lines: FileLine[];
}

/** A million lines wait their turn compressed, since as objects they would take hundreds of megabytes. */
export function packOrders(orders: Iterable<FileOrder>): { batches: Uint8Array[]; lines: number } {
  const batches: Uint8Array[] = [];
  let batch: FileOrder[] = [];
  let [lines, packedLines] = [0, 0];
  const pack = (): void => {
    // Copied, or its thread would hand over the whole of zlib's buffer.
    batches.push(new Uint8Array(deflateRawSync(JSON.stringify(batch), { level: 1 })));
    [batch, packedLines] = [[], lines];
  };
  for (const order of orders) {
    batch.push(order);
    lines += order.lines.length;
    if (batch.length >= BATCH.orders || lines - packedLines >= BATCH.lines) pack();
  }
  if (batch.length > 0) pack();
  return { batches, lines };
}

export function unpackOrders(batch: Uint8Array): FileOrder[] {
  return JSON.parse(inflateRawSync(batch).toString());
}
