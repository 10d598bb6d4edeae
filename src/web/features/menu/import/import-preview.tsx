import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { MenuImport } from '../../../../protocol/routes/menu-files.ts';
import { Badge } from '../../../ui/badge.tsx';
import { DietMark } from '../../../ui/diet-mark.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { counted, formatCount } from '../../../ui/report/words.ts';
import { ScrollArea } from '../../../ui/scroll-area.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../../ui/table.tsx';
import type { Tone } from '../../../ui/tone.ts';
import { PortionPrices } from '../portion-prices.tsx';

const ACTIONS = {
  create: { label: 'New', tone: 'ok' },
  update: { label: 'Changed', tone: 'info' },
  unchanged: { label: 'Same', tone: 'neutral' },
} as const;

const REMARKS_SHOWN = 200;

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
      <Remarks
        tone="warn"
        title={`${counted(skipped.length, 'row')} will be skipped`}
        lines={skipped.map(({ row, reason }) => `Row ${row}: ${reason}`)}
      />
      <Remarks tone="info" title="Worth a look" lines={warnings} />
      {total > 0 && <PreviewTable items={preview} />}
      {total > preview.length && <p className="text-sm text-muted">These are the first {preview.length}.</p>}
    </div>
  );
}

function Remarks({ tone, title, lines }: { tone: Tone; title: string; lines: string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <ScrollArea label={title} className="max-h-28">
        <ul>
          {[...new Set(lines.slice(0, REMARKS_SHOWN))].map((line) => (
            <li key={line}>{line}</li>
          ))}
          {lines.length > REMARKS_SHOWN && <li>And {formatCount(lines.length - REMARKS_SHOWN)} more.</li>}
        </ul>
      </ScrollArea>
    </Notice>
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
              <Badge tone={ACTIONS[action].tone}>{ACTIONS[action].label}</Badge>
            </Td>
          </Tr>
        ))}
      </TBody>
    </Table>
  );
}
