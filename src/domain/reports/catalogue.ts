import type { Permission } from '../staff/permissions.ts';

export const REPORT_IDS = [
  'day',
  'month',
  'hour',
  'heat-map',
  'item',
  'category',
  'channel',
  'payment-method',
  'waiter',
  'table-turns',
  'kitchen-times',
  'menu-engineering',
  'repeat-guests',
  'profit-and-loss',
] as const;
export type ReportId = (typeof REPORT_IDS)[number];

export interface ReportKind {
  title: string;
  /** Besides `reports.read`. */
  needs?: Permission;
  /** Its costs belong to no channel. */
  everyChannel?: true;
}

export const REPORTS: Record<ReportId, ReportKind> = {
  day: { title: 'Sales by day' },
  month: { title: 'Sales by month' },
  hour: { title: 'Sales by hour' },
  'heat-map': { title: 'Sales by weekday and hour' },
  item: { title: 'Sales by item' },
  category: { title: 'Sales by category' },
  channel: { title: 'Sales by channel' },
  'payment-method': { title: 'Sales by payment method' },
  waiter: { title: 'Sales by waiter' },
  'table-turns': { title: 'Table turns' },
  'kitchen-times': { title: 'Kitchen times' },
  'menu-engineering': { title: 'Menu engineering', needs: 'stock.read' },
  'repeat-guests': { title: 'Repeat guests' },
  'profit-and-loss': { title: 'Profit and loss', everyChannel: true },
};

export const REPORT_FORMATS = ['csv', 'xlsx', 'pdf'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export const REPORT_LIMITS = {
  days: 3_660,
  pdfRows: 4_000,
  expensesPerOutlet: 5_000,
  schedulesPerOutlet: 50,
  recipients: 20,
} as const;
