import { ClipboardList, FileUp, Plus, Truck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../platform/office.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { IngredientDialog } from './ingredient-dialog.tsx';

const LINK = buttonClass({ className: 'max-sm:px-3! max-sm:*:hidden' });

export function StockActions(): ReactElement {
  const records = useCan('stock.record');
  const manages = useCan('stock.manage');
  const [adding, setAdding] = useState(false);
  return (
    <>
      {records && (
        <>
          <Link to="/purchasing" className={LINK}>
            <Truck aria-hidden className="size-4" /> Receive
          </Link>
          <Link to="/counts" className={LINK}>
            <ClipboardList aria-hidden className="size-4" /> Count
          </Link>
        </>
      )}
      {manages && (
        <>
          <Link to="/stock-import" className={LINK}>
            <FileUp aria-hidden className="size-4" /> Import
          </Link>
          <Button
            variant="primary"
            icon={Plus}
            aria-label="Add ingredient"
            className="max-sm:px-3!"
            onClick={() => setAdding(true)}
          >
            <span>
              Add<span className="max-sm:hidden"> ingredient</span>
            </span>
          </Button>
        </>
      )}
      {adding && <IngredientDialog item={null} onClose={() => setAdding(false)} />}
    </>
  );
}
