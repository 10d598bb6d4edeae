import { ChevronLeft, Ellipsis, Plus, UserRoundPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ORDER_TYPES, type OrderType } from '../../../../domain/menu/menu.ts';
import { ORDER_TYPE_LABELS } from '../../../../domain/printing/wording.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { ActionsSheet } from '../adjust/actions-sheet.tsx';
import { CustomerSheet } from '../adjust/customer-sheet.tsx';
import { useDrafting } from '../sale/use-drafting.ts';
import { useSale } from '../sale/use-sale.ts';
import { useScreen } from '../shell/screen.tsx';
import { TablePicker } from '../tables/table-picker.tsx';
import { placeText } from '../text.ts';
import { useSaleActions } from './use-sale-actions.tsx';

const TYPES = ORDER_TYPES.map((value) => ({ value, label: ORDER_TYPE_LABELS[value] }));

export function OrderHeading(): ReactElement {
  const sale = useSale();
  const { tables } = useReplicaState();
  const { open, show, wide } = useScreen();
  const drafting = useDrafting();
  const { startNew } = useSaleActions();
  const customer = [sale.customerName, sale.customerPhone, sale.deliveryAddress].filter(Boolean).join(' · ');
  const blank = !sale.order && sale.unsent.length === 0 && !sale.table && customer === '';

  function chooseType(type: OrderType): void {
    drafting.change({ type, table: null, deliveryAddress: '' });
    if (type === 'dine_in' && tables.length > 0) open(<TablePicker />);
    if (type === 'delivery') open(<CustomerSheet />);
  }

  return (
    <div className="grid shrink-0 grid-cols-1 gap-1 border-b px-3 pt-1 pb-2">
      <div className="-mr-2 flex items-center">
        {!wide && (
          <IconButton label="Back to the menu" icon={ChevronLeft} className="-ml-2" onClick={() => show('menu')} />
        )}
        <h2 className="min-w-0 grow truncate text-xl md:pl-1">
          {sale.order || sale.table ? placeText(sale) : 'New sale'}{' '}
          {sale.order && <span className="text-muted">#{sale.order.token}</span>}
        </h2>
        {!blank && <IconButton label="New sale" icon={Plus} onClick={startNew} />}
        {!sale.closed && <IconButton label="Customer" icon={UserRoundPlus} onClick={() => open(<CustomerSheet />)} />}
        <IconButton label="Order actions" icon={Ellipsis} onClick={() => open(<ActionsSheet />)} />
      </div>
      {customer && <p className="line-clamp-3 px-1 text-sm wrap-anywhere text-muted select-text">{customer}</p>}
      {!sale.order && <Segmented label="Order type" value={sale.type} options={TYPES} onChange={chooseType} />}
    </div>
  );
}
