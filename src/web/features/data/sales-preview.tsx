import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import type { SalesReading } from '../../../protocol/routes/history.ts';
import { Remarks } from '../../ui/import/remarks.tsx';
import { Money } from '../../ui/money.tsx';
import { Notice } from '../../ui/notice.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { counted } from '../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { datesText, withoutParameter } from './words.ts';

function FirstLines({ reading: { preview, currency } }: { reading: SalesReading }): ReactElement {
  return (
    <Table label="The first lines" className="max-h-64 rounded-control border">
      <THead>
        <Tr>
          <Th>Item</Th>
          <Th numeric>Qty</Th>
          <Th numeric>Total</Th>
          <Th>Business date</Th>
          <Th>Time</Th>
          <Th>Order</Th>
        </Tr>
      </THead>
      <TBody>
        {preview.map((line) => (
          <Tr key={line.row}>
            <Td>{line.name}</Td>
            <Td numeric>{line.quantity}</Td>
            <Td numeric>
              <Money minor={minorOf(line.total)} currency={currency} />
            </Td>
            <Td className="whitespace-nowrap">{formatDate(line.date)}</Td>
            <Td>{line.time}</Td>
            <Td>{line.order}</Td>
          </Tr>
        ))}
      </TBody>
    </Table>
  );
}

export function SalesPreview({ reading }: { reading: SalesReading }): ReactElement {
  const { orders, lines, total, refunds, currency, already_there: there } = reading;
  return (
    <>
      {lines > 0 && (
        <div role="status">
          <p className="font-display text-2xl font-bold">
            <Money minor={minorOf(total)} currency={currency} /> in {counted(orders, 'order')}
          </p>
          <p className="text-muted">
            {datesText(reading)}, {counted(lines, 'line')}
            {refunds > 0 && (
              <>
                , before refunds of <Money minor={minorOf(refunds)} currency={currency} />
              </>
            )}
            . Check this against your old till's own report.
          </p>
        </div>
      )}
      {there > 0 && (
        <Notice tone="ok">
          {lines === 0
            ? 'Every sale in this file has been imported already.'
            : `Left out because an earlier import brought them: ${counted(there, 'line')}.`}
        </Notice>
      )}
      <Remarks
        skipped={reading.skipped}
        skippedCount={reading.skipped_count}
        warnings={reading.warnings.map(withoutParameter)}
      />
      {lines > 0 && <FirstLines reading={reading} />}
    </>
  );
}
