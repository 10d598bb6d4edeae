import { Archive, ArchiveRestore, ArrowRightLeft, Coins, Ellipsis, PackagePlus, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { updateStockItem } from '../../../protocol/routes/stock.ts';
import { useCan } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { type StockItem, usePlaces } from '../../platform/stock.ts';
import { Button, buttonClass, IconButton } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast } from '../../ui/toast.tsx';
import { CostDialog } from './cost-dialog.tsx';
import { IngredientDialog } from './ingredient-dialog.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { OpeningDialog } from './opening-dialog.tsx';

const TIGHT = 'max-sm:px-2.5!';

export function IngredientActions({ item }: { item: StockItem }): ReactElement {
  const { id, archived } = item;
  const manages = useCan('stock.manage');
  const places = usePlaces().data?.filter((place) => !place.archived) ?? [];
  const records = useCan('stock.record') && !archived;
  const moves = records && places.length > 1;
  const [task, setTask] = useState<'edit' | 'move' | 'opening' | 'cost' | null>(null);
  const close = (): void => setTask(null);
  const update = useAction(updateStockItem, { onError: ({ message }) => toast.error(message) });
  const toggleArchived = (): void => update.mutate({ params: { id }, body: { archived: !archived } });
  return (
    <>
      {moves && (
        <Button className={TIGHT} icon={ArrowRightLeft} onClick={() => setTask('move')}>
          Move
        </Button>
      )}
      {records && item.onHand > 0 && (
        <Link to={`/counts/waste?item=${id}`} className={buttonClass({ className: TIGHT })}>
          <Trash2 aria-hidden className="size-4" /> Waste
        </Link>
      )}
      {manages && archived && (
        <Button icon={ArchiveRestore} busy={update.isPending} onClick={toggleArchived}>
          Restore
        </Button>
      )}
      {manages && !archived && (
        <>
          <Button className={TIGHT} icon={Pencil} onClick={() => setTask('edit')}>
            Edit
          </Button>
          {!item.hasMoved && (
            <Button variant="primary" icon={PackagePlus} onClick={() => setTask('opening')}>
              Opening stock
            </Button>
          )}
          <Menu trigger={<IconButton icon={Ellipsis} label="More" variant="secondary" />} align="end">
            <MenuItem icon={Coins} onSelect={() => setTask('cost')}>
              Set its cost
            </MenuItem>
            <MenuItem icon={PackagePlus} onSelect={() => setTask('opening')}>
              Enter opening stock
            </MenuItem>
            <MenuItem icon={Archive} onSelect={toggleArchived}>
              Archive
            </MenuItem>
          </Menu>
        </>
      )}
      {task === 'edit' && <IngredientDialog item={item} onClose={close} />}
      {task === 'move' && <MoveDialog places={places} item={item} onClose={close} />}
      {task === 'opening' && <OpeningDialog item={item} onClose={close} />}
      {task === 'cost' && <CostDialog item={item} onClose={close} />}
    </>
  );
}
