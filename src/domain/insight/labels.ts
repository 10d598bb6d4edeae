import { SALES_CHANNEL_LABELS } from '../books/channels.ts';
import { METHOD_LABELS, ORDER_TYPE_LABELS } from '../printing/wording.ts';
import { type SalesDimension, tableIn } from './dimensions.ts';
import { importedWaiterName } from './entry.ts';

const UNKNOWN = 'Not recorded';

const WEEKDAY_NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

function among(labels: Record<string, string>, key: string): string {
  return (Object.hasOwn(labels, key) ? labels[key] : key) || UNKNOWN;
}

function weekdayName(key: string): string {
  return WEEKDAY_NAMES[Number(key[0]) - 1] ?? UNKNOWN;
}

export function waiterName(waiter: string, names: ReadonlyMap<string, string>): string {
  return importedWaiterName(waiter) ?? names.get(waiter) ?? UNKNOWN;
}

/** `names` are of staff for waiters, and of outlets for outlets and tables. A table names its outlet if it is there. */
export function labelOf(dimension: SalesDimension, key: string, names: ReadonlyMap<string, string>): string {
  switch (dimension) {
    case 'weekday':
      return weekdayName(key);
    case 'hour':
      return key ? `${key}:00` : UNKNOWN;
    case 'weekday_hour':
      return `${weekdayName(key)}${key.length > 1 ? `${key.slice(1)}:00` : ', time not recorded'}`;
    case 'portion':
      return (JSON.parse(key) as string[]).filter(Boolean).join(', ');
    case 'category':
      return key || 'No category';
    case 'channel':
      return among(SALES_CHANNEL_LABELS, key);
    case 'order_type':
      return among(ORDER_TYPE_LABELS, key);
    case 'payment_method':
      return among(METHOD_LABELS, key);
    case 'waiter':
      return waiterName(key, names);
    case 'table': {
      const { outletId, name } = tableIn(key);
      return key ? [name, names.get(outletId)].filter(Boolean).join(', ') : 'No table';
    }
    case 'outlet':
      return names.get(key) ?? UNKNOWN;
    default:
      return key;
  }
}
