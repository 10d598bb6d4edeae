import { sendToPrinter } from '../../src/server/platform/printing/send.ts';
import { client } from '../support/client.ts';
import { startPrinter } from '../support/printer.ts';
import { addItem } from '../support/selling.ts';

/** A dish for the tandoor and one for the bar. */
export async function addDishes(owner) {
  return {
    naan: await addItem(owner, 40, { name: 'Butter Naan', station: 'Tandoor' }),
    lassi: await addItem(owner, 90, { name: 'Sweet Lassi', station: 'Bar' }),
  };
}

/** The owner at an outlet that no other test uses. */
export async function inNewOutlet(owner) {
  const { id } = await owner.ok.post('/api/outlets', { name: 'Branch' });
  return { ...client(owner.url, owner.token, { 'x-outlet-id': id }), user: owner.user, outletId: id };
}

/** A stand-in that takes the tickets of the station of its name. */
export async function addPrinter(boss, name, fields = {}) {
  const printer = await startPrinter();
  const { id } = await boss.ok.post('/api/printers', { name, address: printer.address, stations: [name], ...fields });
  return Object.assign(printer, { id });
}

/** An agent that moves only when told to, since the tests' clock stands still. */
export async function steppedAgent(boss) {
  const { credential } = await boss.ok.post('/api/print-agent');
  const api = client(boss.url, credential);
  const exchange = async (reports = [], take = true) =>
    (await api.ok.post('/api/print-agent/exchange', { reports, take })).deliveries;
  const send = async ({ job_id, attempt, address, data }) => ({
    job_id,
    attempt,
    ...(await sendToPrinter(address, Buffer.from(data, 'base64'))),
  });
  async function drain() {
    let deliveries = await exchange();
    while (deliveries.length > 0) deliveries = await exchange(await Promise.all(deliveries.map(send)));
  }
  return { api, credential, exchange, send, drain };
}
