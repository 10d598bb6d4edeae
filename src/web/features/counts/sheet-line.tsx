import { clsx } from 'clsx';
import { CircleCheck, CloudUpload } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactElement, useId, useState } from 'react';
import { totalOf } from '../../../domain/counts/count.ts';
import { formatQuantity, fromAmount, pluralOf, unitLabel } from '../../../domain/stock/quantity.ts';
import type { SheetLine } from '../../../protocol/routes/counts.ts';
import { useSettings } from '../../platform/office.ts';
import { Badge } from '../../ui/badge.tsx';
import { FieldError } from '../../ui/field.tsx';
import { formatTime } from '../../ui/report/dates.ts';
import { amountsOf, isWaiting, type KeptLine, type Outbox, type Typed } from './outbox.ts';
import { boxesOf, measuredOf, typedIn } from './sheet-rows.ts';

interface SheetLineProps {
  countId: string;
  line: SheetLine;
  kept: KeptLine | undefined;
  keep: Outbox['keep'];
}

/** Enter goes to the next box, as a phone's "next" key does. */
function toNextBox(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  const boxes = [...document.querySelectorAll<HTMLInputElement>('[data-count-box]')];
  const next = boxes[boxes.indexOf(event.currentTarget) + 1];
  if (next) next.focus();
  else event.currentTarget.blur();
}

export const SheetLineRow = memo(function SheetLineRow({ countId, line, kept, keep }: SheetLineProps): ReactElement {
  const { time_zone: zone } = useSettings();
  const errorId = useId();
  // Held while a box has the focus, or "4." would come back from the server as "4" before its 5 was typed.
  const [draft, setDraft] = useState<Typed | null>(null);
  const typed = draft ?? typedIn({ line, kept });
  const ingredient = measuredOf(line);
  const amounts = amountsOf(typed);
  const total = amounts.length > 1 ? totalOf(ingredient, amounts).quantity : undefined;
  const error = kept?.refused?.message;
  const notes = [
    line.on_hand !== null && `Books: ${formatQuantity(ingredient, fromAmount(ingredient, line.on_hand))}`,
    total !== undefined && `${formatQuantity(ingredient, total)} in all`,
    !kept && !line.recount && line.counted_at && `${line.counted_by}, ${formatTime(line.counted_at, zone)}`,
  ].filter(Boolean);

  function type(unit: string, given: string): void {
    // A phone's decimal pad has only a comma in much of the world.
    const text = given.replace(',', '.');
    if (!/^\d{0,9}(\.\d{0,6})?$/.test(text)) return;
    const next = { ...typed, [unit]: text };
    setDraft(next);
    keep({ countId, itemId: line.item_id, placeId: line.place_id, name: line.name, typed: next });
  }

  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1.5 px-4 py-2.5 sm:px-5">
      <div className="min-w-0 grow basis-32">
        <div className="flex items-center gap-1.5 font-medium">
          <span className="min-w-0 wrap-break-word">{line.name}</span>
          {line.recount && !kept && <Badge tone="warn">Count again</Badge>}
          {kept && isWaiting(kept) && (
            <CloudUpload role="img" aria-label="Not sent yet" className="size-4 shrink-0 text-muted" />
          )}
          {amounts.length > 0 && (!kept || kept.savedIn !== undefined) && (
            <CircleCheck role="img" aria-label="Saved" className="size-4 shrink-0 text-ok" />
          )}
        </div>
        <p className="min-h-4 truncate text-xs text-muted">{notes.join(' · ')}</p>
      </div>
      <div className="flex flex-wrap justify-end gap-2">
        {boxesOf(line, typed).map((unit) => (
          <label
            key={unit}
            className={clsx(
              'flex h-12 w-35 items-center gap-1.5 rounded-control border bg-surface pr-2.5 focus-within:outline-2 focus-within:-outline-offset-1 focus-within:outline-focus',
              error ? 'border-danger' : 'border-line-strong',
            )}
          >
            <input
              data-count-box
              type="text"
              inputMode="decimal"
              enterKeyHint="next"
              autoComplete="off"
              aria-label={`${line.name}, ${pluralOf(unit)}`}
              aria-invalid={error ? true : undefined}
              aria-describedby={error && errorId}
              value={Object.hasOwn(typed, unit) ? typed[unit] : ''}
              onChange={({ target }) => type(unit, target.value)}
              onFocus={({ target }) => target.select()}
              onBlur={() => setDraft(null)}
              onKeyDown={toNextBox}
              className="h-full w-full min-w-0 scroll-my-32 bg-transparent pl-2 text-right text-lg font-semibold outline-none!"
            />
            <span aria-hidden className="w-12 shrink-0 truncate text-sm text-muted">
              {unitLabel(pluralOf(unit))}
            </span>
          </label>
        ))}
      </div>
      {error && (
        <div className="w-full">
          <FieldError id={errorId}>{error}</FieldError>
        </div>
      )}
    </li>
  );
});
