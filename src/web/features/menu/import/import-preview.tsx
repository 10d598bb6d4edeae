import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { MenuImport } from '../../../../protocol/routes/menu-files.ts';
import { DietMark } from '../../../ui/diet-mark.tsx';
import { ActionBadge } from '../../../ui/import/action-badge.tsx';
import { Remarks } from '../../../ui/import/remarks.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { counted, formatCount } from '../../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../../ui/table.tsx';
import { PortionPrices } from '../portion-prices.tsx';

export function ImportPreview({ reading, className }: { reading: MenuImport; className?: string }): ReactElement {
  const { created, updated, unchanged, skipped, warnings, preview } = reading;
  const total = created + updated + unchanged;
  const counts = [
    { count: created, text: 'new' },
    { count: updated, text: 'to update' },
    { count: unchanged, text: 'already on your menu' },
  ].filter(({ count }) => count > 0);
  return (
    <div className={clsx('grid grid-cols-1 gap-3', className)}>
      <Notice tone={created + updated > 0 ? 'ok' : 'info'} title={`${counted(total, 'item')} found`}>
        {counts.map(({ count, text }) => `${formatCount(count)} ${text}`).join(', ')}
      </Notice>
      <Remarks skipped={skipped} warnings={warnings} />
      {total > 0 && <PreviewTable items={preview} />}
      {total > preview.length && <p className="text-sm text-muted">These are the first {preview.length}.</p>}
    </div>
  );
}

function PreviewTable({ items }: { items: MenuImport['preview'] }): ReactElement {
  return (
    <Table label="Preview" className="max-h-80 rounded-control border">
      <THead>
        <Tr>
          <Th>Item</Th>
          <Th className="max-sm:hidden">Category</Th>
          <Th numeric>Price</Th>
          <Th numeric className="max-sm:hidden">
            On import
          </Th>
        </Tr>
      </THead>
      <TBody>
        {items.map(({ row, name, diet, category, portions, action }) => (
          <Tr key={row}>
            <Td className="min-w-0! font-medium wrap-anywhere">
              <DietMark diet={diet} className="mr-2" />
              {name}
            </Td>
            <Td className="text-muted max-sm:hidden">{category}</Td>
            <Td numeric>
              <PortionPrices portions={portions} />
            </Td>
            <Td numeric className="max-sm:hidden">
              <ActionBadge action={action} />
            </Td>
          </Tr>
        ))}
      </TBody>
    </Table>
  );
}
