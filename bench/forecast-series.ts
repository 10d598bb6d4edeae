// Daily sales to try the forecast on: generated restaurants, and two public histories.
import { parse } from 'csv-parse/sync';
import { addDays } from '../src/domain/outlet/business-date.ts';
import { seededRandom } from '../src/server/demo/sales.ts';
import { readData } from '../test/support/shared-data.ts';

const MONDAY = '2025-01-06';
const DAYS = 364;

const steps = (day) => [1, 1.4, 0.95, 1.25][Math.floor(day / 97)];
const closures = (day) => day % 7 === 0 || day % 83 > 73;

/** Each gives a day's demand against the first day's, where 0 is closed. Nothing is marked. */
export const KINDS = {
  steady: {},
  grows: { demand: (day) => 2.5 ** (day / DAYS) },
  shrinks: { demand: (day) => 0.4 ** (day / DAYS) },
  steps: { demand: steps },
  seasons: { demand: (day) => 1 + 0.25 * Math.sin(day / 29) },
  'weekends fade': { demand: (day) => (day % 7 > 4 ? 1.2 - (0.5 * day) / DAYS : 1) },
  closes: { demand: (day) => (closures(day) ? 0 : 1) },
  'freak orders': { freaks: 0.04 },
  small: { orders: 12 },
  'all at once': { demand: (day) => (closures(day) ? 0 : steps(day) * 1.6 ** (day / DAYS)), freaks: 0.04 },
};

export function generated({ demand = (_day) => 1, freaks = 0, orders: usual = 80 }, seed) {
  const random = seededRandom(Math.imul(seed, 2_654_435_761));
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const swing = 0.3 + random();
  const week = [-0.25, -0.2, -0.15, -0.05, 0.15, 0.35, 0.25].map((lift) => Math.exp(swing * lift + 0.04 * normal()));
  const days = [];
  // Weather and the like, which last a few days.
  let mood = 0;
  for (let day = 0; day < DAYS; day++) {
    mood = 0.4 * mood + 0.07 * normal();
    const mean = usual * week[day % 7] * demand(day) * Math.exp(mood);
    const orders = Math.round(mean + Math.sqrt(mean) * normal());
    if (orders <= 0) continue;
    const bills = 450_00 * orders * Math.exp((0.6 * normal()) / Math.sqrt(orders));
    const freak = random() < freaks ? 450_00 * usual * (0.5 + 2.5 * random()) : 0;
    days.push({ date: addDays(MONDAY, day), orders, totalMinor: Math.round(bills + freak) });
  }
  return days;
}

const rowsOf = (file) => parse(readData(`orders/${file}.csv`), { columns: true, bom: true });
const pricesOf = (file, id) => new Map(rowsOf(file).map((row) => [row[id], Math.round(row.price * 100)]));

function byDay(lines) {
  const days = new Map();
  for (const { date, order, minor } of lines) {
    const day = days.get(date) ?? { orders: new Set(), totalMinor: 0 };
    days.set(date, { orders: day.orders.add(order), totalMinor: day.totalMinor + minor });
  }
  return [...days].map(([date, { orders, totalMinor }]) => ({ date, orders: orders.size, totalMinor }));
}

export function pizza() {
  const prices = pricesOf('pizza-place-pizzas', 'pizza_id');
  const dates = new Map(rowsOf('pizza-place-orders').map((row) => [row.order_id, row.date]));
  return byDay(
    rowsOf('pizza-place-order_details').map(({ order_id: order, pizza_id, quantity }) => ({
      date: dates.get(order),
      order,
      minor: quantity * prices.get(pizza_id),
    })),
  );
}

export function maven() {
  const prices = pricesOf('maven-restaurant-menu_items', 'menu_item_id');
  return byDay(
    rowsOf('maven-restaurant-order_details')
      .filter(({ item_id }) => prices.has(item_id))
      .map(({ order_id: order, order_date, item_id }) => {
        const [month, day, year] = order_date.split('/').map((part) => part.padStart(2, '0'));
        return { date: `20${year}-${month}-${day}`, order, minor: prices.get(item_id) };
      }),
  );
}
