// How long people wait at their screens, in real browsers. It fails if the worst wait of any kind misses its target.
import { cpus } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { launchChromium, signIn } from '../test/browser/chromium.ts';
import { addDishes, button, openRestaurant, openTable, openTill, sendRound } from '../test/browser/till-steps.ts';
import { networkPrinter } from '../test/support/printer.ts';
import { serve } from '../test/support/process.ts';
import { newStorage } from '../test/support/storage.ts';
import { medianAndWorst, nextInput, nextShowing } from './stopwatch.ts';

const ROUNDS = 30;
const SALES = 10;
const FAULTS = ['paper_out', 'cover_open', 'jammed', 'off'];
const TIMES_EACH_FAULT = 3;
/** Three dishes by their codes, then exact cash. */
const SALE_KEYS = ['m', 'd', 'Enter', 'p', 't', 'Enter', 'f', 'c', 'Enter', 'F8'];
const BETWEEN_KEYS_MS = 200;

async function device(browser, owner) {
  const context = await browser.newContext({ baseURL: owner.url, viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  await signIn(page, owner);
  return page;
}

/** Taps Send, and gives how long after the tap each of the watched things showed. */
async function timeSending(till, ...watches) {
  const tapped = await nextInput(till, 'pointerdown');
  await button(till, 'Send').click();
  const [tappedAtMs, ...shownAtMs] = await Promise.all([tapped, ...watches].map((wait) => wait()));
  return shownAtMs.map((atMs) => atMs - tappedAtMs);
}

async function acrossTheRoom(browser, url) {
  const owner = await openRestaurant(url);
  const [sender, other] = [await openTill(await device(browser, owner)), await openTill(await device(browser, owner))];
  const kitchen = await device(browser, owner);
  await kitchen.goto('/kitchen');
  const ticket = kitchen.getByRole('article');
  async function bump() {
    await ticket.getByRole('button', { name: 'Bump' }).click();
    await ticket.waitFor({ state: 'detached' });
  }

  // The first round opens the order, for the other till to look at.
  await openTable(sender, 1);
  await addDishes(sender, 'Masala Dosa');
  await sendRound(sender);
  await bump();
  await openTable(other, 1);
  await other.getByText('Round 1').waitFor();

  const rounds = [];
  for (let round = 2; round < 2 + ROUNDS; round++) {
    await addDishes(sender, 'Butter Naan');
    const onTill = await nextShowing(other, 'main', new RegExp(`Round ${round}\\b`, 'i'));
    rounds.push(await timeSending(sender, onTill, await nextShowing(kitchen, 'article', /Butter Naan/)));
    await bump();
  }
  return [
    { name: 'Send, to the round on a second till', targetMs: 1_000, times: rounds.map(([onTill]) => onTill) },
    { name: 'Send, to the ticket in the kitchen', targetMs: 1_000, times: rounds.map(([, inKitchen]) => inKitchen) },
  ];
}

async function atTheCounter(browser, url) {
  const owner = await openRestaurant(url);
  const till = await openTill(await device(browser, owner));
  const times = [];
  for (let sale = 1; sale <= SALES; sale++) {
    const invoiced = await nextShowing(till, 'main', new RegExp(`/${String(sale).padStart(6, '0')}\\b`));
    const began = await nextInput(till, 'keydown');
    for (const key of SALE_KEYS) await Promise.all([till.keyboard.press(key), pause(BETWEEN_KEYS_MS)]);
    times.push((await invoiced()) - (await began()));
  }

  // A key that was dropped would make a quick sale of the wrong dishes. 120 + 260 + 40, with 5%, is 441.
  const booked = async () => (await owner.all('/api/orders')).filter(({ paid }) => paid === 441).length;
  for (let tries = 1; (await booked()) !== SALES; tries++) {
    if (tries === 50) throw new Error(`${SALES} sales of 441 were made, but ${await booked()} are in the books`);
    await pause(200);
  }
  return [{ name: 'First key of a counter sale, to its invoice', targetMs: 10_000, times }];
}

async function withAFaultyPrinter(browser, url) {
  const printer = await networkPrinter();
  try {
    const owner = await openRestaurant(url, { kitchen_display: false });
    await owner.ok.post('/api/printers', { name: 'Kitchen', address: printer.address, other_stations: true });
    const till = await openTill(await device(browser, owner));
    await openTable(till, 1);
    const times = [];
    for (const fault of FAULTS.flatMap((one) => Array(TIMES_EACH_FAULT).fill(one))) {
      if (fault === 'off') await printer.switchOff();
      else printer.state = fault;
      await addDishes(till, 'Butter Naan');
      times.push(...(await timeSending(till, await nextShowing(till, 'main [role=alert]', /Not printed/))));
      if (fault === 'off') await printer.switchOn();
      printer.state = 'ready';
      await till.getByText('Not printed').waitFor({ state: 'detached' });
    }
    return [{ name: 'Send to a faulty printer, to the warning', targetMs: 10_000, times }];
  } finally {
    await printer.switchOff();
  }
}

function report({ name, times, targetMs }) {
  const { median, worst } = medianAndWorst(times);
  const met = worst < targetMs;
  const figures = [times.length, median.toFixed(0), worst.toFixed(0), targetMs];
  console.log(`| ${name} | ${figures.join(' | ')} |${met ? '' : ' MISSED'}`);
  if (!met) process.exitCode = 1;
}

const storage = await newStorage();
// Only a self-hosted server reaches printers itself, with no agent.
const server = await serve([...storage.flags, '--self-hosted', 'on']);
let browser = null;
try {
  browser = await launchChromium(['--js-flags=--opt']);
  console.log(`Chromium ${browser.version()}; Node ${process.version}; ${cpus().length} × ${cpus()[0].model}\n`);
  console.log('| From, to | Times | Median ms | Worst ms | Target ms |\n|---|--:|--:|--:|--:|');
  for (const measure of [acrossTheRoom, atTheCounter, withAFaultyPrinter]) {
    for (const row of await measure(browser, server.url)) report(row);
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await Promise.all([browser?.close(), server.stop()]);
  storage.remove();
}
