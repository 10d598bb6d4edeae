import { SALES_CHANNEL_LABELS } from '../../../domain/books/channels.ts';
import { formatValue } from '../../../domain/reports/table.ts';
import type { Dates } from '../../../domain/time/leave.ts';
import type { ReportView } from '../../../protocol/routes/report-catalogue.ts';
import { dateInWords } from '../../platform/audit/words.ts';

/** What a file or a mail needs of a report. Another subject may make one of its own. */
export type Printable = Omit<ReportView, 'report' | 'marks'> & { report: string };

export function datesInWords({ from, to }: Dates): string {
  return from === to ? dateInWords(from) : `${dateInWords(from)} to ${dateInWords(to)}`;
}

/** Since a file is read away from the filters that made it. */
export function scopeInWords(report: Printable): string[] {
  const { currency, channel, imported, before, other_currencies: others } = report;
  const through = channel ? SALES_CHANNEL_LABELS[channel] : 'Every channel';
  return [
    `${report.outlets.join(', ')}. ${datesInWords(report)}. ${through}. Amounts are in ${currency}.`,
    ...(before ? [`The period before is ${datesInWords(before)}.`] : []),
    ...(others.length > 0 ? [`Sales in ${others.join(' and ')} are left out.`] : []),
    ...(imported.orders > 0
      ? [
          `Imported history on these dates: ${formatValue('money', imported.total, currency)}, orders: ${imported.orders}.`,
        ]
      : []),
  ];
}

export function headlinesInWords({ headlines, currency }: Printable): { label: string; now: string; before: string }[] {
  return headlines.map(({ label, type, value, before }) => ({
    label,
    now: formatValue(type, value, currency) || 'None',
    before: formatValue(type, before, currency),
  }));
}
