import type { ReactElement } from 'react';
import type { StockImport } from '../../../protocol/routes/stock-files.ts';
import { ActionBadge } from '../../ui/import/action-badge.tsx';
import { Remarks } from '../../ui/import/remarks.tsx';
import { Notice } from '../../ui/notice.tsx';
import { counted, formatCount } from '../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

export function countsText(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([text, count]) => (count > 0 ? `${formatCount(count)} ${text}` : []))
    .join(', ');
}

export function Preview({ reading, noun }: { reading: StockImport; noun: string }): ReactElement {
  const { created, updated, unchanged, skipped, skipped_count, warnings, preview } = reading;
  const total = created + updated + unchanged;
  return (
    <>
      <Notice tone={created + updated > 0 ? 'ok' : 'info'} title={`${counted(total, noun)} found`}>
        {countsText({ new: created, 'to update': updated, 'already here': unchanged })}
      </Notice>
      <Remarks skipped={skipped} skippedCount={skipped_count} warnings={warnings} />
      {total > 0 && (
        <Table label="Preview" className="max-h-96 rounded-control border">
          <THead>
            <Tr>
              <Th>Read as</Th>
              <Th numeric>On import</Th>
            </Tr>
          </THead>
          <TBody>
            {preview.map(({ row, name, detail, action }) => (
              <Tr key={row}>
                <Td className="min-w-0! wrap-anywhere">
                  <span className="font-medium">{name}</span>
                  <span className="block text-sm text-muted">{detail}</span>
                </Td>
                <Td numeric>
                  <ActionBadge action={action} />
                </Td>
              </Tr>
            ))}
          </TBody>
        </Table>
      )}
      {total > preview.length && <p className="text-sm text-muted">These are the first {preview.length}.</p>}
    </>
  );
}
