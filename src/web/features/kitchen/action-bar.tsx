import { Ban, History, Sigma, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { destinationOf } from './board.ts';
import type { Cook } from './use-cook.ts';
import { useKeys } from './use-keys.ts';

interface Props {
  cook: Cook;
  allDayShown: boolean;
  soldOutCount: number;
  onRecall(): void;
  onAllDay(): void;
  onSoldOut(): void;
}

export function ActionBar({ cook, allDayShown, soldOutCount, onRecall, onAllDay, onSoldOut }: Props): ReactElement {
  useKeys({ u: cook.undo, r: onRecall, a: onAllDay, o: onSoldOut });

  return (
    <footer className="flex gap-2 border-t bg-surface px-3 pt-2 pb-[max(0.5rem,env(safe-area-inset-bottom))] max-sm:*:min-w-0 max-sm:*:flex-1 max-sm:*:flex-col max-sm:*:gap-0.5! max-sm:*:px-1! max-sm:*:text-sm!">
      <Button icon={Undo2} disabled={!cook.undoable} onClick={cook.undo} className="sm:max-w-2/5">
        <span className="truncate">
          Undo
          {cook.undoable && <span className="max-sm:hidden"> {destinationOf(cook.undoable.order)}</span>}
        </span>
      </Button>
      <Button icon={History} onClick={onRecall} className="sm:ml-auto">
        Recall
      </Button>
      <Button
        icon={Sigma}
        aria-pressed={allDayShown}
        onClick={onAllDay}
        className="aria-pressed:border-ink aria-pressed:bg-sunken"
      >
        All day
      </Button>
      <Button icon={Ban} onClick={onSoldOut}>
        <span>
          Sold out
          {soldOutCount > 0 && <span className="text-danger max-sm:hidden"> {soldOutCount}</span>}
        </span>
      </Button>
    </footer>
  );
}
