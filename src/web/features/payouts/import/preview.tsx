import type { ReactElement } from 'react';
import type { PayoutImport } from '../../../../protocol/routes/payouts.ts';
import { useSettings } from '../../../platform/office.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Remarks } from '../../../ui/import/remarks.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { formatDate, formatRange } from '../../../ui/report/dates.ts';
import { counted } from '../../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../../ui/table.tsx';
import { moneyText } from '../words.ts';

const OUTCOMES = {
  matched: { label: 'Matched', tone: 'ok' },
  unmatched: { label: 'No such order', tone: 'warn' },
  other: { label: 'Not an order', tone: 'neutral' },
  repeated: { label: 'Imported before', tone: 'neutral' },
} as const;

export function Preview({ reading }: { reading: PayoutImport }): ReactElement {
  const { currency_code: currency } = useSettings();
  const { added, matched, unmatched, repeated, paid, from, to, warnings, preview } = reading;
  const dates = from && to ? `, for ${formatRange(from, to)}` : '';
  return (
    <>
      <Notice
        tone={added > 0 ? 'ok' : 'info'}
        title={
          added > 0 ? `${moneyText(paid, currency)} on ${counted(added, 'new row')}${dates}` : 'Nothing new to import'
        }
      >
        {[
          added > 0 && `${matched} matched`,
          unmatched > 0 && `${unmatched} with no such order`,
          repeated > 0 && `${repeated} imported before`,
        ]
          .filter(Boolean)
          .join(', ')}
      </Notice>
      <Remarks skipped={reading.skipped} skippedCount={reading.skipped_count} warnings={warnings} />
      {preview.length > 0 && (
        <Table label="First rows" className="max-h-64 rounded-control border">
          <THead>
            <Tr>
              <Th>Order</Th>
              <Th className="max-sm:hidden">Date</Th>
              <Th numeric className="max-sm:hidden">
                Commission
              </Th>
              <Th numeric className="max-sm:hidden">
                Other charges
              </Th>
              <Th numeric>Paid</Th>
            </Tr>
          </THead>
          <TBody>
            {preview.map((line) => (
              <Tr key={line.row}>
                <Td>
                  <span className="mr-1 wrap-anywhere">{line.reference}</span>{' '}
                  <Badge tone={OUTCOMES[line.outcome].tone}>{OUTCOMES[line.outcome].label}</Badge>
                </Td>
                <Td className="whitespace-nowrap max-sm:hidden">{line.date && formatDate(line.date, 'short')}</Td>
                <Td numeric className="max-sm:hidden">
                  {moneyText(line.commission, currency)}
                </Td>
                <Td numeric className="max-sm:hidden">
                  {moneyText(line.other_charges, currency)}
                </Td>
                <Td numeric>{moneyText(line.paid, currency)}</Td>
              </Tr>
            ))}
          </TBody>
        </Table>
      )}
    </>
  );
}
