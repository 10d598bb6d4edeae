import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readData } from './shared-data.ts';

export function tableOf(name, delimiter = ',') {
  return parse(readData(`orders/${name}`), { delimiter, bom: true, columns: true, relax_quotes: true });
}

/** The four tables as one. */
export function joinedPizzas() {
  const by = (key, rows) => new Map(rows.map((row) => [row[key], row]));
  const orders = by('order_id', tableOf('pizza-place-orders.csv'));
  const pizzas = by('pizza_id', tableOf('pizza-place-pizzas.csv'));
  const types = by('pizza_type_id', tableOf('pizza-place-pizza_types.csv', ';'));
  const rows = tableOf('pizza-place-order_details.csv').map((line) => {
    const pizza = pizzas.get(line.pizza_id);
    return { ...line, ...orders.get(line.order_id), ...pizza, ...types.get(pizza.pizza_type_id) };
  });
  return Buffer.from(stringify(rows, { header: true }));
}

/** As published with the files: money in minor units, and the busiest day as its date, orders and sales. */
export const TRUTH = {
  maven: {
    ...{ orders: 5343, lines: 12_097, units: 12_097, total: 15_921_790, days: 90, skipped: 137 },
    ...{ busiest: ['2023-02-01', 87, 239_635], best: ['Hamburger', 622] },
  },
  pizza: {
    ...{ orders: 21_350, lines: 48_620, units: 49_574, total: 81_786_005, days: 358, skipped: 0 },
    ...{ busiest: ['2015-11-27', 115, 442_245], best: ['The Classic Deluxe Pizza', 2453] },
  },
  chipotle: {
    ...{ orders: 1834, lines: 4622, units: 4972, total: 3_450_016, days: 1, skipped: 0 },
    ...{ busiest: ['2015-02-17', 1834, 3_450_016], best: ['Chicken Bowl', 761] },
  },
  balaji: {
    ...{ orders: 1000, lines: 1000, units: 8162, total: 27_523_000, days: 348, skipped: 0 },
    // The first of three days with eight orders.
    ...{ busiest: ['2022-05-09', 8, 233_500], best: ['Cold coffee', 1361] },
  },
};
