import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chooseSms } from '../../src/server/platform/sms/choose.ts';
import { textableNumber } from '../../src/server/platform/sms/numbers.ts';
import { DEFAULT_TEMPLATES, fillTemplate } from '../../src/server/platform/sms/templates.ts';
import { sendByTwilio } from '../../src/server/platform/sms/twilio.ts';
import { temporaryFolder } from '../support/process.ts';
import { startTwilio } from '../support/twilio.ts';

const folder = temporaryFolder();
const sms = { to: '+919876500000', body: 'Table & chairs: 100% ready + waiting', validForMs: 600_000 };
let twilio = null;

beforeAll(async () => {
  twilio = await startTwilio();
});
afterAll(async () => {
  await twilio.close();
  rmSync(folder, { recursive: true });
});

function withTemplates(templates) {
  const smsTemplates = join(folder, 'templates.yaml');
  writeFileSync(smsTemplates, JSON.stringify(templates));
  return chooseSms({ ...twilio.keys, smsTemplates });
}

test.each([
  ['098765 00000', 'IN', '+919876500000'],
  ['+91 (98765) 00000', 'IN', '+919876500000'],
  ['919876500000', 'IN', '+919876500000'],
  ['011 2345 6789', 'IN', null],
  ['98765', 'IN', null],
  ['+44 7400 123456', 'IN', null],
  ['07400 123456', 'GB', '+447400123456'],
  ['(201) 555-0123', 'CA', '+12015550123'],
  ['+1 876 210 1234', 'US', null],
  ['+1 900 234 5678', 'US', null],
  ['+33 6 12 34 56 78', 'EU', '+33612345678'],
  ['06 12 34 56 78', 'EU', null],
])('only a mobile in the same country is texted: %s from %s', (typed, country, number) => {
  expect(textableNumber(typed, country)).toBe(number);
});

test('a variable is cut to 30 characters between whole letters, and a link is never cut', () => {
  const link = `https://pangat.example/bill/view?t=${'a'.repeat(25)}`;
  expect(fillTemplate('{restaurant}|{link}', { restaurant: `${'x'.repeat(28)}क्षि`, link })).toBe(
    `${'x'.repeat(28)}|${link}`,
  );
  expect(fillTemplate('{restaurant}', { restaurant: 'y'.repeat(40) })).toBe('y'.repeat(30));
  expect(fillTemplate('{restaurant}', { restaurant: '{link}\n$&', link })).toBe('{link} $&');
});

test('half-given keys stop the start, and the message quotes none', () => {
  expect(chooseSms({})).toBeNull();
  expect(() => chooseSms({ twilioAuthToken: 'secret' })).toThrow(
    /^SMS also needs --twilio-account-sid and --twilio-from$/,
  );
  expect(() => chooseSms({ ...twilio.keys, twilioAccountSid: 'SK1' })).toThrow('starts with AC');
});

test('registered wording replaces ours, and must be whole', () => {
  const registered = { ...DEFAULT_TEMPLATES, table_ready: 'Table ready at {restaurant} - PANGAT' };
  expect(withTemplates(registered).templates).toEqual(registered);
  expect(() => withTemplates({ ...registered, bill: undefined })).toThrow('bill needs its wording');
  expect(() => withTemplates({ ...registered, bill: 'Pay {#var#}' })).toThrow('may have only {restaurant}, {amount}');
  expect(() => withTemplates({ ...registered, bills: 'Thanks' })).toThrow('bills is not one of');
});

test('a message goes as a form, from a sender or a messaging service, valid for no longer than Twilio allows', async () => {
  const service = `MG${'a'.repeat(32)}`;
  expect(await chooseSms(twilio.keys).send(sms)).toEqual({ kind: 'sent', providerId: expect.stringMatching(/^SM/) });
  await chooseSms({ ...twilio.keys, twilioFrom: service }).send({ ...sms, validForMs: 86_400_000 });
  expect(twilio.sent).toEqual([
    { To: sms.to, From: 'PANGAT', Body: sms.body, ValidityPeriod: '600' },
    { To: sms.to, MessagingServiceSid: service, Body: sms.body, ValidityPeriod: '36000' },
  ]);
});

test.each([
  [[429, { code: 20429 }], 'deferred'],
  [[401, { code: 20003 }], 'deferred'],
  [[400, { code: 21610 }], 'failed'],
  [[503, {}], 'unknown'],
  ['lose', 'unknown'],
])('only what Twilio surely did not send may be tried again: %j', async (fault, kind) => {
  twilio.next(/Messages/, fault);
  expect((await chooseSms(twilio.keys).send(sms)).kind).toBe(kind);
});

test('silence is an unknown outcome, and a refused connection is not', async () => {
  const own = await startTwilio();
  const account = { sid: own.keys.twilioAccountSid, token: own.keys.twilioAuthToken, from: 'PANGAT', apiUrl: own.url };
  own.next(/Messages/, 'stall');
  expect((await sendByTwilio({ ...account, timeoutMs: 100 }, sms)).kind).toBe('unknown');
  await own.close();
  const closed = await startTwilio();
  await closed.close();
  expect((await sendByTwilio({ ...account, apiUrl: closed.url }, sms)).kind).toBe('deferred');
});
