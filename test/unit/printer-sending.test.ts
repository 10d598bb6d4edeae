import { expect, test } from 'vitest';
import { isPrinterIp, readPrinterAddress } from '../../src/protocol/printer-address.ts';
import { sendToPrinter } from '../../src/server/platform/printing/send.ts';
import { startPrinter } from '../support/printer.ts';

const CUT = [0x1d, 0x56, 0x01];
const JOB = Uint8Array.from([...Buffer.from('Two naan\n'), ...CUT]);

test('an address is a host, and a port that is 9100 unless it is given', () => {
  expect(['192.168.1.50', 'Tandoor.lan:9101', '10.0.0.7:4000'].map(readPrinterAddress)).toEqual([
    { host: '192.168.1.50', port: 9100 },
    { host: 'tandoor.lan', port: 9101 },
    { host: '10.0.0.7', port: 4000 },
  ]);
});

test('what no printer can have is refused, in any notation', () => {
  const refused = [
    ...['', 'http://192.168.1.50', '192.168.1.50/print', 'a b', '192.168.1', '192.168.1.256', '192.168.01.5'],
    ...['169.254.10.20', '2851998228', '0xa9fe0a14', '0251.254.10.20', '[fe80::1]:9100', 'fe80::1'],
    ...['0.0.0.0', '224.0.0.1', '255.255.255.255', '192.168.1.50:80', '192.168.1.50:65536', '192.168.1.50:'],
  ];
  expect(refused.filter((text) => typeof readPrinterAddress(text) !== 'string')).toEqual([]);
  expect(['169.254.10.20', '169.253.10.20'].map(isPrinterIp)).toEqual([false, true]);
});

test.each([
  ['ready', { fault: null, sent: true, paper_low: false }, 1],
  ['paper_low', { fault: null, sent: true, paper_low: true }, 1],
  ['mute', { fault: null, sent: true }, 1],
  ['paper_out', { fault: 'paper_out', sent: false }, 0],
  ['cover_open', { fault: 'cover_open', sent: false }, 0],
  ['jammed', { fault: 'printer_error', sent: false }, 0],
  ['drops', { fault: 'cut_off', sent: true }, 1],
])('a printer in the state %s is told from the others', async (state, outcome, copies) => {
  const printer = await startPrinter(state);
  expect(await sendToPrinter(printer.address, JOB)).toMatchObject(outcome);
  expect(printer.texts()).toEqual(Array(copies).fill('Two naan'));
});

test('a printer that is off was certainly sent nothing', async () => {
  const printer = await startPrinter();
  await printer.switchOff();
  expect(await sendToPrinter(printer.address, JOB)).toMatchObject({ fault: 'unreachable', sent: false });
});
