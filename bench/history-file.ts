import { addDays } from '../src/domain/outlet/business-date.ts';
import { createRandom } from '../test/simulation/random.ts';

export const ITEMS = 200;
const LINES_PER_ORDER = 10 / 3;
const HEADER = 'order_id,date,time,item,category,quantity,price,payment_method,channel,waiter';

/** Another till's export, ending on `lastDate`. Its cells are short, so that a million lines stay under 50 MB. */
export function historyFile({ lines, days, lastDate }) {
  const random = createRandom(1);
  const orders = Math.round(lines / LINES_PER_ORDER);
  const dates = Array.from({ length: days }, (_, day) => addDays(lastDate, day + 1 - days));
  const rows = [HEADER];
  let total = 0;
  for (let order = 0; order < orders; order++) {
    const place = (order * days) / orders;
    const minute = 11 * 60 + Math.floor((place % 1) * 12 * 60);
    const start = `${order + 1},${dates[Math.floor(place)]},${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
    const channel = random.chance(0.25) ? random.pick(['swiggy', 'zomato']) : '';
    const end = `${random.pick(['cash', 'card', 'upi'])},${channel},W${random.between(0, 9)}`;
    while (rows.length <= Math.round(((order + 1) * lines) / orders)) {
      // The lesser of two draws, so that some dishes are rare.
      const item = Math.min(random.between(0, ITEMS - 1), random.between(0, ITEMS - 1));
      const [quantity, price] = [random.between(1, 3), 40 + item];
      rows.push(`${start},D${item},C${item % 10},${quantity},${price},${end}`);
      total += quantity * price;
    }
  }
  return { bytes: Buffer.from(rows.join('\n')), orders, total };
}
