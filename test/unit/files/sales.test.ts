import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { readSalesFile } from '../../../src/server/modules/history/sheet/read-sales-file.ts';
import { markOf } from '../../../src/server/modules/history/sheet/sieve.ts';
import { parseTime } from '../../../src/server/platform/files/times.ts';
import { TRUTH, tableOf } from '../../support/histories.ts';
import { dataIsAbsent, SKIP_NOTE } from '../../support/shared-data.ts';

const OUTLET = {
  timeZone: 'Asia/Kolkata',
  dayStartsAt: '04:00',
  currency: 'INR',
  pricesIncludeTax: false,
  items: [],
  codes: [],
};

const paid = (line) => line.grossMinor - line.discountMinor + line.taxMinor;
const sum = (items, pick) => items.reduce((all, item) => all + pick(item), 0);

async function read(file, options = {}, outlet = {}) {
  const bytes = Array.isArray(file) ? Buffer.from(file.join('\n')) : Buffer.from(file);
  // As the worker gets it.
  const shared = Buffer.from(new SharedArrayBuffer(bytes.length));
  bytes.copy(shared);
  const result = await readSalesFile(shared, options, { ...OUTLET, ...outlet }, (all) => ({ orders: [...all] }));
  const { orders } = result;
  const lines = orders.filter(({ refund }) => !refund).flatMap((order) => order.lines);
  const money = lines.map((line) => [line.grossMinor, line.discountMinor, line.taxMinor]);
  const times = orders.map((order) => `${order.businessDate} ${order.localTime}`);
  return { ...result, orders, lines, money, times, total: sum(lines, paid) };
}

const refusal = (code, field) => expect.objectContaining({ code, field });

describe("other tills' columns", () => {
  test('Square: discounts below zero, tax on top, and a refund', async () => {
    const file = await read([
      'Date,Time,Time Zone,Category,Item,Qty,Price Point Name,SKU,Gross Sales,Discounts,Net Sales,Tax,Transaction ID,Payment ID,Event Type,Dining Option,Count,Employee',
      '2026-03-02,19:01:12,Eastern,Mains,Steak,2.0,Large,S1,$58.00,-$5.80,$52.20,$4.18,T1,P1,Payment,For Here,2,Server 1',
      '2026-03-02,19:01:12,Eastern,Drinks,Tea,1.0,Regular,,$3.00,$0.00,$3.00,$0.24,T1,P1,Payment,For Here,1,Server 1',
      '2026-03-03,12:00:00,Eastern,Drinks,Tea,-1.0,Regular,,-$3.00,$0.00,-$3.00,-$0.24,T1,P2,Refund,For Here,-1,Server 1',
    ]);
    expect(file.money).toEqual([
      [5800, 580, 418],
      [300, 0, 24],
    ]);
    expect(file.warnings[0]).toBe('The amounts are marked $. They are counted as INR, with no conversion.');
    expect(file.orders).toMatchObject([
      {
        orderType: 'dine_in',
        staffName: 'Server 1',
        lines: [{ name: 'Steak', portion: 'Large', category: 'Mains' }, {}],
      },
      { refund: true, businessDate: '2026-03-03', lines: [{ grossMinor: 300, taxMinor: 24 }] },
    ]);
  });

  test('Toast: prices that are line totals, and a voided line', async () => {
    const file = await read([
      'Location,Order Id,Order #,Sent Date,Order Date,Check Id,Server,Item Selection Id,Item Id,Menu Item,Menu Group,Gross Price,Discnt,Net Price,Qty,Tax,Void?',
      'A,900000001,1,3/14/26 7:10 PM,3/14/26 7:01 PM,2002,Server 1,3002,401,Steak,Mains,58.00,0.00,58.00,2,5.15,false',
      'A,900000001,1,3/14/26 7:12 PM,3/14/26 7:01 PM,2002,Server 1,3003,402,Soup,Mains,9.00,0.00,9.00,1,0.80,true',
    ]);
    expect([file.times, file.money]).toEqual([['2026-03-14 19:01'], [[5800, 0, 515]]]);
    expect(file.skipped).toEqual([{ row: 3, reason: 'It was cancelled.' }]);
  });

  test('Odoo: the order on its first row only, with its total, and a discount sold as a product', async () => {
    const file = await read([
      'Order Ref,Date,Total,Order Lines/Product/Name,Order Lines/Quantity,Order Lines/Unit Price,Order Lines/Discount (%),Order Lines/Subtotal w/o Tax,Order Lines/Subtotal',
      'Shop/0001,2026-03-02 13:00:00,241.50,[D1] Dal,2,100,10,180,189',
      ',,,Roti,5,10,0,50,52.50',
      'Shop/0002,2026-03-02 14:00:00,84,Dal,1,100,0,100,105',
      ',,,Discount,1,-20,0,-20,-21',
    ]);
    expect(file.money).toEqual([
      [20_000, 2000, 900],
      [5000, 0, 250],
      [10_000, 2000, 400],
    ]);
    expect(file.orders.map(({ lines }) => lines.map(({ name }) => name))).toEqual([['Dal', 'Roti'], ['Dal']]);
  });

  test("Petpooja: the bill's discount, tax and total on each of its lines count once", async () => {
    const file = await read([
      'restaurant_name,invoice_no,date,payment_type,order_type,status,area,total_tax,discount,total,item_name,category_name,item_price,item_quantity,item_total',
      'R,1,2026-03-02 13:00:00,Online,Delivery(Parcel),Success,Zomato,13.50,30,283.50,Dal,Mains,100,2,200',
      'R,1,2026-03-02 13:00:00,Online,Delivery(Parcel),Success,Zomato,13.50,30,283.50,Rice,Mains,100,1,100',
      'R,2,2026-03-02 14:00:00,Cash,Dine In,Cancelled,,5,0,105,Dal,Mains,100,1,100',
    ]);
    expect(file.money).toEqual([
      [20_000, 2000, 900],
      [10_000, 1000, 450],
    ]);
    expect(file.orders).toMatchObject([{ channel: 'zomato', orderType: 'delivery', paymentMethod: 'Online' }]);
  });

  test('a report under titles, with halves of GST and totals at the foot', async () => {
    const file = await read([
      'Item report,,,',
      'Date:,2026-03-01 to 2026-03-31',
      'Date,Bill No.,Item Name,Price (₹),Qty.,Sub Total,Discount,CGST,SGST,Total',
      '14-03-2026,7,Dal,100,2,200,20,4.50,4.50,189',
      'Total,,,,2,200,20,4.50,4.50,189',
      ',,Grand Total,,2,200,20,4.50,4.50,189',
    ]);
    expect([file.money, file.skipped.map(({ row }) => row)]).toEqual([[[20_000, 2000, 900]], [5, 6]]);
  });

  test('with no header, columns are known by what they hold', async () => {
    const file = await read([
      '2026-03-02,13:00,Dal,2,12.50',
      '2026-03-02,13:05,Dal,1,12.50',
      '2026-03-03,20:00,Roti,1,3',
    ]);
    expect(file.columns.map(({ field }) => field)).toEqual(['date', 'time', 'item', 'quantity', 'price']);
    expect(file.total).toBe(4050);
  });

  test('a mapping overrides a heading, and one that cannot be is refused', async () => {
    const rows = ['Date,Item,Dish,Price', '2026-03-02,1,Dal,10'];
    expect((await read(rows, { mapping: { 2: 'item' } })).lines[0].name).toBe('Dal');
    await expect(read(rows, { mapping: { 9: 'item' } })).rejects.toEqual(refusal('invalid_mapping', 'mapping'));
  });
});

describe('money', () => {
  const HEADER = 'Date,Item,Qty,Item price';

  test.each([
    ['the price of one', '20', 6000],
    ["the line's total", '40', 4000 + 2000],
  ])('a price that shows itself to be %s is read so', async (_, price, total) => {
    const file = await read([HEADER, '2026-03-02,Tea,1,20', `2026-03-02,Tea,2,${price}`]);
    expect([file.total, file.lines[1].grossMinor]).toEqual([total, 4000]);
  });

  test('a price that could be either is refused until told', async () => {
    const rows = [HEADER, '2026-03-02,Tea,2,40'];
    await expect(read(rows)).rejects.toEqual(refusal('ambiguous_price', 'price_is'));
    expect((await read(rows, { priceIs: 'unit' })).total).toBe(8000);
    expect((await read(rows, { priceIs: 'line_total' })).total).toBe(4000);
  });

  test('tax that is a whole rate only of the amount without it is inside the amount', async () => {
    const rows = ['Date,Item,Amount,VAT', '2026-03-02,Ale,4.50,0.75', '2026-03-02,Pie,12.00,2.00'];
    expect((await read(rows)).money).toEqual([
      [375, 0, 75],
      [1000, 0, 200],
    ]);
    expect((await read(rows, { taxIncluded: false })).total).toBe(1925);
  });

  test('1.250 is refused unless another figure or the caller settles it', async () => {
    const rows = ['Date;Item;Price', '2026-03-02;Thali;1.250'];
    await expect(read(rows)).rejects.toEqual(refusal('ambiguous_decimal', 'decimal'));
    expect((await read([...rows, '2026-03-02;Tea;12,50'])).total).toBe(126_250);
  });

  test('rows that cannot be used are named, and identical rows are all sales', async () => {
    const file = await read([
      'Date,Item,Qty,Rate',
      ...['2026-03-02,Tea,1,20', '2026-03-02,Tea,1,20', '2026-03-02,Barfi,0.25,800'],
      ...['2026-03-02,,1,20', 'soon,Tea,1,20', '2026-03-02,Tea,0,20', '2026-03-02,Tea,1,free', '2026-03-02,Tea,1,'],
      '2026-03-02,Tea,1,12,50',
    ]);
    expect([file.orders.length, file.total]).toEqual([3, 24_000]);
    expect(file.skipped.map(({ row }) => row)).toEqual([5, 6, 7, 8, 9, 10]);
  });

  test("an order's discount and tax are shared over its lines to the last minor unit", async () => {
    const prices = fc.array(fc.integer({ min: 100, max: 999_999 }), { minLength: 1, maxLength: 8 });
    const part = fc.integer({ min: 0, max: 50 });
    const property = fc.asyncProperty(prices, part, part, async (amounts, off, tax) => {
      const text = (minor) => (minor / 100).toFixed(2);
      const rows = amounts.map((minor, at) => `2026-03-02,1,Dish ${at},${text(minor)},${text(off)},${text(tax)}`);
      const file = await read(['Date,Order,Item,Price,Order discount,Order tax', ...rows]);
      expect(file.total).toBe(sum(amounts, (minor) => minor) - off + tax);
    });
    await fc.assert(property, { seed: 9, numRuns: 30 });
  });
});

describe('dates and times', () => {
  const sales = (...dates) => ['Date,Item,Price', ...dates.map((date) => `${date},Tea,20`)];

  test('one date far down the column settles the order of all', async () => {
    const file = await read(sales(...Array(1500).fill('03/04/2026'), '25/04/2026'));
    expect(file.times[0]).toBe('2026-04-03 null');
  });

  test.each([
    ['nothing settles the order', ['03/04/2026']],
    ['both orders are there', ['25/04/2026', '04/25/2026']],
  ])('it is refused when %s', async (_, dates) => {
    await expect(read(sales(...dates))).rejects.toEqual(refusal('ambiguous_date', 'date_order'));
    expect((await read(sales(...dates), { dateOrder: 'month_first' })).orders).toHaveLength(1);
  });

  test('dates that a spreadsheet turned half way round are noticed and put back', async () => {
    const rows = sales(...[1, 2, 3, 4, 5].map((day) => `2026-0${day}-03`), '3/25/2026');
    await expect(read(rows)).rejects.toEqual(refusal('ambiguous_date', 'date_order'));
    expect((await read(rows, { dateOrder: 'month_first' })).times[0]).toBe('2026-03-01 null');
  });

  test.each([
    ['2026-03-14 03:59', '2026-03-13 03:59'],
    ['2026-03-14T04:00:00', '2026-03-14 04:00'],
    ['14 Mar 2026 12:05 am', '2026-03-13 00:05'],
    ['2026-03-13T23:00:00Z', '2026-03-14 04:30'],
    ['2026-03-14 00:00:00', '2026-03-14 null'],
    ['46095', '2026-03-14 null'],
    ['46095.1666666', '2026-03-14 04:00'],
  ])('%s falls on %s', async (written, expected) => {
    expect((await read(sales(written))).times).toEqual([expected]);
  });

  test('a time is read in its usual spellings, and a word is none', () => {
    const written = ['21:14', '9:14:05 PM', '9 pm', '12:00 AM', '0.5', '1899-12-30T11:38:36', 'Night', '25:00', '7'];
    expect(written.map(parseTime)).toEqual([1274, 1274, 1260, 0, 720, 698, null, null, null]);
  });

  test('order numbers may start again each day, also at midnight', async () => {
    const rows = [
      '2026-03-02 11:00,1',
      '2026-03-02 23:50,9',
      '2026-03-03 00:05,9',
      '2026-03-03 00:10,1',
      '2026-03-03 11:00,1',
    ];
    const file = await read(['Date,Bill,Item,Price', ...rows.map((row) => `${row},Tea,20`)]);
    expect(file.orders.map(({ lines }) => lines.length)).toEqual([1, 2, 1, 1]);
  });

  test('order numbers that a spreadsheet rounded are refused', async () => {
    const rows = ['Date,Order id,Item,Price', '2026-03-02,9.00001E+17,Tea,20'];
    await expect(read(rows)).rejects.toEqual(refusal('bad_order_numbers', 'mapping'));
  });
});

describe.skipIf(dataIsAbsent)(`public histories as a spreadsheet saves them${SKIP_NOTE}`, () => {
  const marksOf = (file) => file.lines.map(({ calendarDate, mark }) => calendarDate + mark);
  const csv = (rows, options = {}) => stringify(rows, { header: true, ...options });
  const iso = (written) => {
    const [month, day, year] = written.split('/').map(Number);
    return new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  };

  test('Maven, with serials for its dates and times, and semicolons', async () => {
    const items = tableOf('maven-restaurant-menu_items.csv').map((row) => ({
      ...{ id: row.menu_item_id, name: row.item_name, category: row.category, shortCode: row.menu_item_id },
      portions: [{ id: '1', name: '', priceMinor: Math.round(row.price * 100) }],
    }));
    const rows = tableOf('maven-restaurant-order_details.csv');
    const resaved = rows.map((row) => ({
      ...row,
      order_date: iso(row.order_date) / 86_400_000 + 25_569,
      order_time: String(Date.parse(`1 Jan 1970 ${row.order_time} UTC`) / 86_400_000).replace('.', ','),
    }));
    const file = await read(csv(resaved, { delimiter: ';' }), {}, { items });
    expect([file.orders.length, file.total]).toEqual([TRUTH.maven.orders, TRUTH.maven.total]);
    expect(marksOf(file)).toEqual(marksOf(await read(csv(rows), {}, { items })));
  });

  test('Balaji, as a workbook with date cells', async () => {
    const rows = tableOf('balaji-fast-food-inr.csv');
    const cell = ([name, value]) =>
      name === 'date'
        ? { value: iso(value), format: 'dd/mm/yyyy' }
        : { value: /^\d+$/.test(value) ? Number(value) : value };
    const sheet = [
      Object.keys(rows[0]).map((value) => ({ value })),
      ...rows.map((row) => Object.entries(row).map(cell)),
    ];
    const file = await read(await writeXlsx(sheet).toBuffer());
    const takings = (method) =>
      sum(file.orders, (order) => (order.paymentMethod === method ? paid(order.lines[0]) : 0));
    expect(['cash', 'Online', null].map(takings)).toEqual([13_284_000, 11_059_500, 3_179_500]);
    expect(marksOf(file)).toEqual(marksOf(await read(csv(rows))));
  });

  test('Chipotle, as UTF-16 with decimal commas', async () => {
    const rows = tableOf('chipotle-orders.tsv', '\t').map((row) => ({
      ...row,
      item_price: String(Number(row.item_price.slice(1))).replace('.', ','),
    }));
    const file = await read(Buffer.from(`\ufeff${csv(rows, { delimiter: '\t' })}`, 'utf16le'), { date: '2015-02-17' });
    expect([file.orders.length, file.total]).toEqual([TRUTH.chipotle.orders, TRUTH.chipotle.total]);
  });
});

test('a sale with no order number keeps its mark however its amount is read', async () => {
  const marks = async (text, options) => (await read(text, options)).lines.map(({ mark }) => mark);
  const text = 'Date,Item,Qty,Price,Tax\n2026-03-14,Tea,2,21,2\n2026-03-14,Tea,2,30,2\n';
  const usual = await marks(text, {});
  expect(new Set(usual).size).toBe(2);
  expect(await marks(text, { taxIncluded: true })).toEqual(usual);
  expect(await marks(text, { priceIs: 'line_total' })).toEqual(usual);
});

test('marks never change, and tell apart sales that are nearly the same', () => {
  expect(markOf('1\n780\ntea\n')).toMatchInlineSnapshot(`"Q_k5ITOV1:"`);
  const halves = [new Set(), new Set()];
  for (let order = 0; order < 5_000; order++) {
    const mark = markOf(`${order >> 4}\n780\nd${order & 15}\n\n1000\nfalse\n`);
    halves[0].add(mark.slice(0, 5));
    halves[1].add(mark.slice(5));
  }
  expect(halves.map(({ size }) => size)).toEqual([5_000, 5_000]);
});

test("a line's own total is believed, even with no quantity or beside a free line", async () => {
  const header = 'Date,Bill,Item,Qty,Amount before discount,Line total with tax';
  const file = await read([header, '2026-03-14,1,Dal,0,100,105', '2026-03-14,1,Tea,1,20,0']);
  expect([file.total, file.skipped]).toEqual([10_500, []]);
});
