import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOpen } from '../../../src/domain/order/balance.ts';
import { RefusedError } from '../../../src/replica/work.ts';
import { addLine, CASHIER, invoiceNumbers, LINKS, open, restaurant, sell } from './support.ts';

const SERIES = ['01A', '01B'];
const SALE_MINOR = 12_345;

/** Each takes one tab of one till. None waits for the network, so exchanges overlap with whatever comes next. */
const STEPS = {
  async sell({ tab, printed }) {
    printed.push((await sell(tab, SALE_MINOR)).number);
  },
  open: ({ tab }) => tab.perform(CASHIER, open),
  async addRound({ tab, rounds }) {
    const order = [...tab.state().orders.values()].find((one) => isOpen(one) && one.token.startsWith(tab.prefix));
    if (order) await tab.perform(CASHIER, (w) => addLine(w, order.id)).then(() => rounds.push(order.id), unlessRefused);
  },
  startSync: ({ tab, exchanges }) => void exchanges.push(tab.sync()),
  sync: ({ tab }) => tab.sync(),
  linkUp: ({ till }) => Object.assign(till.device, { link: LINKS.up }),
  linkDown: ({ till }) => Object.assign(till.device, { link: LINKS.down }),
  loseReplies: ({ till }) => Object.assign(till.device, { link: LINKS.losesReplies }),
  async reload({ till, tab, index }) {
    tab.stop();
    till.tabs[index] = { ...(await till.device.tab()), prefix: tab.prefix };
  },
  backUp: ({ server, backups }) => backups.push(server.backUp()),
  restore: ({ server, backups }) => server.restore(backups.at(-1)),
};

function unlessRefused(error) {
  if (!(error instanceof RefusedError)) throw error;
}

const step = fc.record({ name: fc.constantFrom(...Object.keys(STEPS)), till: fc.nat(1), index: fc.nat(1) });

test('whatever happens to tabs, links and the server, every printed invoice arrives once and all copies agree', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 30, maxLength: 80 }),
      fc.constantFrom(1, 3, 500),
      async (steps, pageSize) => {
        const { server, till: enrol } = restaurant();
        server.pageSize = pageSize;
        const tills = [];
        for (const series of SERIES) {
          const { device, tab } = await enrol(series);
          tills.push({ device, tabs: [tab, await device.tab()].map((one) => ({ ...one, prefix: series.at(-1) })) });
        }
        const record = { server, printed: [], rounds: [], exchanges: [], backups: [server.backUp()] };
        for (const { name, till, index } of steps) {
          await STEPS[name]({ ...record, till: tills[till], tab: tills[till].tabs[index], index });
        }

        await Promise.all(record.exchanges);
        for (const { device } of tills) device.link = LINKS.up;
        const tabs = tills.flatMap((till) => till.tabs);
        for (const tab of [...tabs, ...tabs]) await tab.sync();

        const orders = [...server.orders().values()];
        const gapless = SERIES.flatMap((series) =>
          record.printed
            .filter((number) => number.includes(series))
            .map((_, count) => `T${series}/2627/${String(count + 1).padStart(6, '0')}`),
        );
        expect(record.printed.toSorted()).toEqual(gapless);
        expect(invoiceNumbers(server.orders())).toEqual(gapless);
        expect(orders.flatMap((order) => order.bills[0].payments)).toHaveLength(gapless.length);
        expect(orders.flatMap((order) => order.lines)).toHaveLength(gapless.length + record.rounds.length);
        for (const tab of tabs) {
          expect(tab.state().unsent).toBe(0);
          expect(tab.state().orders).toEqual(server.orders());
        }
      },
    ),
    { seed: 20_260_601, numRuns: 40 },
  );
});
