import type { ImportedLine, ImportedOrder } from '../../../../domain/insight/imported.ts';

export interface FileLine extends ImportedLine {
  row: number;
  /** The same whenever this sale is read again, from whatever export. Two identical sales of a date share one. */
  mark: string;
  calendarDate: string;
}

export interface FileOrder extends ImportedOrder {
  lines: FileLine[];
}
