import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { formatQuantity, shownUnit, toQuantity } from '../../../domain/stock/quantity.ts';
import { TRANSFER_LIMITS } from '../../../domain/transfers/transfer.ts';
import type { Goods } from '../../../protocol/routes/transfers.ts';
import type { Reader } from '../../platform/form.ts';
import { readQuantity, type StockItem } from '../../platform/stock.ts';
import { IconButton } from '../../ui/button.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import { type QuantityDraft, QuantityField } from '../../ui/stock/quantity-field.tsx';

export interface GoodsLine extends QuantityDraft {
  item: StockItem;
  /** Said before what is on hand. */
  remark?: string;
}

export function draftOf(items: readonly StockItem[], id: string, amount: number, unit: string): GoodsLine[] {
  const item = items.find((one) => one.id === id);
  return item ? [{ item, amount: String(amount), unit }] : [];
}

function isZero({ amount }: GoodsLine): boolean {
  return amount.trim() !== '' && Number(amount) === 0;
}

/** A line set to zero is left out, as one that was removed is. */
export function readGoods(read: Reader, lines: readonly GoodsLine[]): Goods {
  return lines
    .filter((line) => !isZero(line))
    .map((line, at) => ({
      item_id: line.item.id,
      unit: line.unit,
      quantity: readQuantity(read, `lines.${at}.quantity`, line.item, line),
    }));
}

function hintOf(line: GoodsLine, isLeaving: boolean): ReactNode {
  const { item, remark } = line;
  const words = (quantity: number): string => formatQuantity(item, quantity);
  const isShort = isLeaving && (toQuantity(item, line.amount, line.unit).quantity ?? 0) > Math.max(0, item.onHand);
  return (
    <>
      {remark && `${remark} · `}
      <span className={isShort ? 'font-medium text-warn' : undefined}>
        {isShort && 'Only '}
        {words(item.onHand)} on hand
      </span>
      {!isLeaving && item.par !== null && ` · Par ${words(item.par)}`}
    </>
  );
}

interface GoodsEditorProps {
  items: readonly StockItem[];
  lines: readonly GoodsLine[];
  onChange: (lines: GoodsLine[]) => void;
  isLeaving: boolean;
  faults: Record<string, string>;
}

export function GoodsEditor({ items, lines, onChange, isLeaving, faults }: GoodsEditorProps): ReactElement {
  const [addedId, setAddedId] = useState<string | null>(null);
  const counted = lines.filter((line) => !isZero(line));
  const faultOf = (line: GoodsLine): string | undefined =>
    faults[`lines.${counted.indexOf(line)}.quantity`] ?? faults[`lines.${counted.indexOf(line)}.item_id`];

  function add(item: StockItem): void {
    setAddedId(item.id);
    onChange([...lines, { item, amount: '', unit: shownUnit(item) }]);
  }

  return (
    <>
      <ul className="divide-y empty:hidden">
        {lines.map((line) => (
          <li key={line.item.id} className="flex flex-wrap items-start gap-x-3 gap-y-1.5 py-2.5 first:pt-0">
            <div className="min-w-40 flex-1 wrap-anywhere">
              <span className="font-medium">{line.item.name}</span>
              <span className="block text-sm text-muted">{hintOf(line, isLeaving)}</span>
            </div>
            <div className="flex items-start gap-1 max-sm:w-full">
              <QuantityField
                label={line.item.name}
                hideLabel
                autoFocus={line.item.id === addedId}
                className="min-w-0 grow sm:w-52"
                ingredient={line.item}
                value={line}
                error={faultOf(line)}
                onChange={(draft) => onChange(lines.map((one) => (one === line ? { ...line, ...draft } : one)))}
              />
              <IconButton
                icon={X}
                label={`Remove ${line.item.name}`}
                className="-mr-2 text-muted"
                onClick={() => onChange(lines.filter((one) => one !== line))}
              />
            </div>
          </li>
        ))}
      </ul>
      {lines.length < TRANSFER_LIMITS.lines && (
        <IngredientPicker
          label="Add an ingredient"
          className="sm:max-w-sm"
          ingredients={items.filter(({ id }) => !lines.some(({ item }) => item.id === id))}
          value={null}
          error={counted.length === 0 ? faults.lines : undefined}
          detail={(item) => formatQuantity(item, item.onHand)}
          onChange={add}
        />
      )}
    </>
  );
}
