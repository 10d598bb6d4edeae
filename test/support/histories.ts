import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readData } from './shared-data.ts';

export function tableOf(name, delimiter = ',') {
  return parse(readData(`orders/${name}`), { delimiter, bom: true, columns: true, relax_quotes: true });
}

/** The two long tables hold only figures, dates and ids, and a parser would take longer over them than the import. */
function linesOf(name) {
  return readData(`orders/${name}`).toString().trim().split(/\r?\n/);
}

/** The four tables as one. */
export function joinedPizzas() {
  const types = tableOf('pizza-place-pizza_types.csv', ';');
  const pizzas = tableOf('pizza-place-pizzas.csv').map((pizza) => ({
    ...pizza,
    ...types.find((type) => type.pizza_type_id === pizza.pizza_type_id),
  }));
  const afterId = (lines) => new Map(lines.map((line) => /^([^,]*)(.*)/.exec(line).slice(1)));
  const ofOrder = afterId(linesOf('pizza-place-orders.csv'));
  const ofPizza = afterId(stringify(pizzas, { header: true }).trim().split('\n'));
  // The headers join as the rows do.
  const rows = linesOf('pizza-place-order_details.csv').map((line) => {
    const [, order, pizza] = line.split(',');
    return line + ofOrder.get(order) + ofPizza.get(pizza);
  });
  return Buffer.from(rows.join('\n'));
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
