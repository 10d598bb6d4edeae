import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sendReminders } from '../../src/server/modules/guest-booking/reminders.ts';
import { tellWaitingGuest } from '../../src/server/modules/guest-booking/tell.ts';
import { deliverMail } from '../../src/server/platform/mail/deliver.ts';
import { chooseSms } from '../../src/server/platform/sms/choose.ts';
import { deliverSms, tidySms } from '../../src/server/platform/sms/deliver.ts';
import { client, hire, newEmail, signUp } from '../support/client.ts';
import { linkIn, mailTo, startSmtp } from '../support/mail.ts';
import { addItem, expectRefusal, GST, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';
import { startTwilio, TWILIO_TOKEN } from '../support/twilio.ts';
import { testCard } from './payment-methods-support.ts';

let twilio = null;
let smtp = null;
const server = useServer(async () => {
  [twilio, smtp] = await Promise.all([startTwilio(), startSmtp()]);
  return { sms: chooseSms(twilio.keys), mail: { smtpUrl: smtp.url, from: 'pangat@example.com', operatorEmail: '' } };
});
afterAll(() => Promise.all([twilio.close(), smtp.stop()]));

const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const WORDS = 'Words of a guest';
let owner = null;
let guest = null;
let outletId = '';
let page = '';
let numbers = 0;

const newPhone = () => `+9198765${String(++numbers).padStart(5, '0')}`;
const at = (day, time) => `2026-06-${day}T${time}:00+05:30`;
const tokenIn = (text) => /\?t=(\w+)/.exec(text)[1];
const request = (starts_at, more = {}) => ({
  customer_name: WORDS,
  phone: newPhone(),
  party_size: 2,
  starts_at,
  ...more,
});
const book = (starts_at, more?, headers?) => guest.post(`${page}/bookings`, request(starts_at, more), headers);
const bookedOn = (day) => owner.ok.get(`/api/reservations?date=2026-06-${day}`);
const slotsOn = (date) => guest.ok.get(`${page}/slots?date=${date}&party_size=2`);
const smsRows = (phone) => server.storage.sql(`select status, body from sms where recipient = '${phone}' order by id`);
const twice = (job) => Promise.all([job(server.services), job(server.services)]);

async function texts(phone) {
  await twice(deliverSms);
  return twilio.textsTo(phone);
}

async function withServices(changed, work) {
  const before = { ...server.services };
  Object.assign(server.services, changed);
  await work().finally(() => Object.assign(server.services, before));
}

function tableReady(phone) {
  return server.services.database.write(owner.user.restaurantId, (scope) =>
    tellWaitingGuest(server.services, scope, outletId, { phone, name: WORDS }, server.now),
  );
}

beforeAll(async () => {
  owner = await signUp(server.url, { name: 'Corner Table', address: '1 Market Road, Pune', ...GST });
  guest = client(server.url);
  outletId = owner.user.outlets[0].id;
  page = `/api/guest/restaurants/${owner.user.restaurantId}/outlets/${outletId}`;
  await owner.ok.post('/api/tables', { number: '1', capacity: 4 });
  await owner.ok.put('/api/reservations/rules', {
    hours: [{ days: DAYS, first_seating: '19:00', last_seating: '00:30' }],
    closures: [{ from: '2026-06-28', to: '2026-06-29' }],
    online: { enabled: true, max_party_size: 4, days_ahead: 30 },
  });
});

describe('the booking page', () => {
  test('is not there until it is turned on, exactly as if the restaurant were made up', async () => {
    await owner.ok.put('/api/reservations/rules', { online: { enabled: false } });
    const answers = await Promise.all([
      guest.get(`${page}/booking`),
      guest.get(`${page}/slots?date=2026-06-11&party_size=2`),
      book(at(11, '19:00')),
      guest.get(`/api/guest/restaurants/nobody/outlets/${outletId}/booking`),
    ]);
    await owner.ok.put('/api/reservations/rules', { online: { enabled: true } });
    for (const { status, body } of answers) expect([status, body]).toEqual([404, answers[3].body]);
    expect(await guest.ok.get(`${page}/booking`)).toMatchObject({ first_date: '2026-06-10', last_date: '2026-07-10' });
  });

  test("offers times on the restaurant's clock, past midnight too, and points past a closure", async () => {
    const { slots } = await slotsOn('2026-06-11');
    expect(slots).toHaveLength(5.5 * 4 + 1);
    expect(slots[0]).toEqual({ starts_at: '2026-06-11T13:30:00.000Z', day: 'Thu 11 Jun', time: '7:00 pm' });
    expect(slots.at(-1)).toMatchObject({ day: 'Fri 12 Jun', time: '12:30 am' });
    expect(await slotsOn('2026-06-28')).toEqual({ slots: [], next_date: '2026-06-30' });
    for (const date of ['0000-01-01', '9999-12-31']) expect((await slotsOn(date)).slots).toEqual([]);
  });

  test('takes only what it offers', async () => {
    expectRefusal(await book(at(11, '19:00'), { party_size: 5 }), 400, 'party_too_large');
    expectRefusal(await book(at(11, '19:00'), { phone: '12' }), 400, 'invalid_input', 'phone');
    expectRefusal(await book('0013-01-01T00:00:00+05:30'), 400, 'invalid_input', 'starts_at');
    for (const time of [at(11, '15:00'), at(11, '19:05'), at('09', '19:00'), at(28, '19:00')]) {
      expectRefusal(await book(time, { override: true }), 409, 'slot_taken');
    }
    await book(at(11, '19:00'), { duration_minutes: 600 });
    expect(await bookedOn(11)).toMatchObject([{ source: 'online', table_name: '1', duration_minutes: 90 }]);
  });

  test('of 20 guests at once for the last table one wins, and the rest are offered the nearest times', async () => {
    const answers = await Promise.all(Array.from({ length: 20 }, () => book(at(12, '21:00'))));
    const lost = answers.filter(({ status }) => status !== 201);
    expect(lost).toHaveLength(19);
    for (const answer of lost) {
      expectRefusal(answer, 409, 'slot_taken');
      expect(answer.data.slots.map(({ time }) => time.slice(0, -3))).toEqual(
        '7:00 7:15 7:30 10:30 10:45 11:00'.split(' '),
      );
      expect(JSON.stringify(answer.body)).not.toContain(WORDS);
    }
    expect(await bookedOn(12)).toHaveLength(1);
  });

  test('a double tap books once and texts once', async () => {
    const phone = newPhone();
    const tap = () => book(at(13, '19:30'), { phone: `0${phone.slice(3)}` }, { 'Idempotency-Key': 'tap' });
    const [first, second] = await Promise.all([tap(), tap()]);
    expect([first.status, first.data.confirmed_by, second.data]).toEqual([201, 'sms', first.data]);
    expect(await bookedOn(13)).toHaveLength(1);
    expect(await texts(phone)).toEqual([
      expect.stringMatching(/^Corner Table: table for 2 booked for Sat 13 Jun at 7:30 pm\. .*\/book\/view\?t=\w{25}$/),
    ]);
  });

  test('the mail has a calendar file and a link that changes nothing until it is pressed, and no words of the guest', async () => {
    const email = newEmail();
    await book(at(14, '20:00'), { email, note: WORDS });
    await deliverMail(server.services);
    const [mail] = smtp.receivedBy(email);
    const calendar = mail.attachments[0].content.toString();
    expect(mail.from.value[0].name).toMatch(/^Corner Table via /);
    expect(calendar).toContain('DTSTART:20260614T143000Z\r\nDTEND:20260614T160000Z');
    expect(calendar).toContain('LOCATION:1 Market Road\\, Pune');

    const own = `/api/guest/bookings/${tokenIn(linkIn(mail))}`;
    const seen = await guest.ok.get(own);
    expect(seen).toMatchObject({ status: 'booked', day: 'Sun 14 Jun', time: '8:00 pm', can_cancel: true });
    expect([mail.subject, mail.text, mail.html, calendar, JSON.stringify(seen)].join()).not.toContain(WORDS);
    expect((await guest.get(`${own}/calendar`)).bytes.toString()).toBe(calendar);
    expect((await guest.get(`${own}/cancel`)).status).toBe(404);
    expect((await guest.get(`${own}x`)).status).toBe(404);
    expect((await guest.get(own.replace('bookings', 'bills'))).status).toBe(404);
    expect(await bookedOn(14)).toMatchObject([{ status: 'booked' }]);

    server.now += 60_000;
    await Promise.all([guest.ok.post(`${own}/cancel`), guest.ok.post(`${own}/cancel`)]);
    const [, cancelled, ...more] = await mailTo(server, email);
    expect([cancelled.kind, more]).toEqual(['booking_cancelled', []]);
    expect(cancelled.calendar).toMatch(/SEQUENCE:60\r\n.*STATUS:CANCELLED/s);
    expect((await owner.ok.get('/api/notifications'))[0].title).toBe('A guest cancelled a table for 2');
    expect((await book(at(14, '20:00'))).status).toBe(201);
  });

  test('a booking that is over cannot be cancelled, and its link lapses a month later', async () => {
    const own = `/api/guest/bookings/${(await book(at(15, '19:00'))).data.token}`;
    server.setTime(at(15, '20:30'));
    expectRefusal(await guest.post(`${own}/cancel`), 409, 'too_late');
    server.setTime('2026-07-15T19:00:00+05:30');
    expect((await guest.get(own)).status).toBe(404);
  });

  test('one reminder goes the day before however many servers run, follows a move, and never follows a cancellation', async () => {
    const [moved, cancelled] = [newEmail(), newEmail()];
    await book(at(17, '19:00'), { email: moved });
    await guest.ok.post(`/api/guest/bookings/${(await book(at(17, '22:00'), { email: cancelled })).data.token}/cancel`);
    await owner.ok.put(`/api/reservations/${(await bookedOn(17))[0].id}`, { starts_at: at(18, '19:00') });
    const kindsAt = async (time, email) => {
      server.setTime(time);
      await twice(sendReminders);
      return (await mailTo(server, email)).map(({ kind }) => kind.replace('booking_', ''));
    };
    expect(await kindsAt(at(17, '18:59'), moved)).toEqual(['booked', 'changed']);
    expect(await kindsAt(at(17, '19:00'), moved)).toEqual(['booked', 'changed', 'reminder']);
    expect(await kindsAt(at(18, '16:00'), moved)).toHaveLength(3);
    expect(await kindsAt(at(18, '16:00'), cancelled)).toEqual(['booked', 'cancelled']);
  });

  test('once a mistyped number is put right, the stranger who has it loses the link and hears no more', async () => {
    const [typo, right] = [newPhone(), newPhone()];
    const { token } = (await book(at(16, '19:00'), { phone: typo })).data;
    const [{ id }] = await bookedOn(16);
    const statusOf = async (one) => (await guest.get(`/api/guest/bookings/${one}`)).status;
    const texted = tokenIn((await texts(typo))[0]);
    await owner.ok.put(`/api/reservations/${id}`, { phone: `0${typo.slice(3)}`, party_size: 3 });
    expect(await statusOf(texted)).toBe(200);
    await owner.ok.put(`/api/reservations/${id}`, { phone: right });
    const links = [texted, token, tokenIn((await texts(right))[0])];
    expect([await Promise.all(links.map(statusOf)), twilio.textsTo(typo).length]).toEqual([[404, 200, 200], 1]);
  });

  test("a reminder that the mail server has yet to take is dropped with its booking, and the guest's other is not", async () => {
    const email = newEmail();
    const { token } = (await book(at(19, '19:00'), { email })).data;
    await book(at(19, '21:00'), { email });
    await deliverMail(server.services);
    server.setTime(at(18, '21:00'));
    await sendReminders(server.services);
    await guest.ok.post(`/api/guest/bookings/${token}/cancel`);
    await deliverMail(server.services);
    expect(
      smtp
        .receivedBy(email)
        .slice(2)
        .map(({ subject }) => subject)
        .sort(),
    ).toEqual([
      'See you soon: Corner Table, Fri 19 Jun at 9:00 pm',
      'Your booking is cancelled: Corner Table, Fri 19 Jun at 7:00 pm',
    ]);
  });

  test('answers odd addresses and values with a refusal, never a failure', async () => {
    const odd = ['%00', '%F0%9F%8D%9B', 'x'.repeat(1_500)];
    const paths = odd.flatMap((part) => [
      `/api/guest/restaurants/${part}/outlets/${outletId}/booking`,
      `${page.replace(outletId, part)}/slots?date=2026-06-11&party_size=2`,
      `${page}/slots?date=${part}&party_size=${part}`,
      `/api/guest/bookings/${part}/calendar`,
      `/api/guest/bills/${part}`,
    ]);
    const bodies = [
      { customer_name: 'a\0' },
      { phone: '987650\0' },
      { note: '\0' },
      { email: 'a@b.in\r\nBcc: c@d.in' },
    ];
    const answers = await Promise.all([
      ...paths.map((path) => guest.get(path)),
      ...bodies.map((body) => book(at(30, '19:00'), body)),
      ...['2026-02-30T19:00:00Z', '9999-12-31T23:59:59-23:59', ''].map((time) => book(time)),
    ]);
    expect(answers.map(({ status }) => status).filter((status) => status !== 400 && status !== 404)).toEqual([]);
  });

  test('cannot be used to flood one phone, and a lost time does not count', () =>
    withServices({ rateLimits: true }, async () => {
      const phone = newPhone();
      expectRefusal(await book(at(20, '15:00'), { phone }), 409, 'slot_taken');
      for (const day of [20, 21, 22, 23, 24]) expect((await book(at(day, '19:00'), { phone })).status).toBe(201);
      expectRefusal(await book(at(25, '19:00'), { phone: phone.slice(3) }), 429, 'rate_limit_exceeded');
    }));

  test("one address cannot fill the book by waiting out each hour's limit", () =>
    withServices({ rateLimits: true }, async () => {
      await server.storage.sql('delete from rate_limits');
      for (let made = 0; made < 20; made += 1) {
        const { data } = await book(at(26, '19:00'));
        await guest.ok.post(`/api/guest/bookings/${data.token}/cancel`);
      }
      server.now += 2 * 3_600_000;
      const refused = await book(at(26, '19:00'));
      expect([refused.status, refused.data.retry_after_seconds]).toEqual([429, 22 * 3_600]);
      await server.storage.sql('delete from sms_allowances');
    }));
});

describe('the SMS queue', () => {
  beforeAll(() => deliverSms(server.services));

  test('sends again after a refusal for haste, and never after an unknown outcome', async () => {
    const [hasty, lost] = [newPhone(), newPhone()];
    twilio.next(/Messages/, [429, { code: 20429, message: `Quoting ${TWILIO_TOKEN} and ${hasty}` }]);
    await tableReady(hasty);
    expect(await texts(hasty)).toEqual([]);
    twilio.next(/Messages/, 'lose');
    await tableReady(lost);
    await texts(lost);
    server.now += 5 * 60_000;
    expect(await texts(hasty)).toEqual(['Corner Table: your table is ready. Please come to the entrance.']);
    expect(await texts(lost)).toHaveLength(1);
    expect([...(await smsRows(hasty)), ...(await smsRows(lost))]).toEqual([
      { status: 'sent', body: null },
      { status: 'unknown', body: null },
    ]);
    expect(server.log.join()).toContain('error 20429');
    for (const secret of [TWILIO_TOKEN, hasty]) expect(server.log.join()).not.toContain(secret);
  });

  test('drops news that is stale or overtaken', async () => {
    const [late, overtaken] = [newPhone(), newPhone()];
    await tableReady(late);
    await guest.ok.post(`/api/guest/bookings/${(await book(at(26, '19:00'), { phone: overtaken })).data.token}/cancel`);
    server.now += 10 * 60_000;
    expect(await texts(overtaken)).toEqual([expect.stringContaining('is cancelled')]);
    await tidySms(server.services);
    expect([twilio.textsTo(late), await smsRows(late)]).toEqual([[], [{ status: 'expired', body: null }]]);
  });

  test("strangers spend only the page's allowance, a booking stands without its text, and tomorrow starts afresh", async () => {
    await server.storage.sql("update subscriptions set status = 'active'");
    await server.storage.sql(`update sms_allowances set spent = 299, date = '2026-06-20' where allowance = 'online'`);
    server.setTime(at(20, '12:00'));
    const answers = await Promise.all([book(at(27, '19:00')), book(at(27, '21:00'))]);
    expect(answers.map(({ data }) => data.confirmed_by).sort()).toEqual([null, 'sms']);
    expect(await tableReady(newPhone())).toBe(true);
    server.setTime(at(21, '12:00'));
    expect((await book(at(27, '23:00'))).data.confirmed_by).toBe('sms');
  });

  test('a trial gets 50 texts a day', async () => {
    await server.storage.sql("update subscriptions set status = 'trialing'");
    await server.storage.sql(`update sms_allowances set spent = 49, date = '2026-06-22' where allowance = 'staff'`);
    server.setTime(at(22, '12:00'));
    expect([await tableReady(newPhone()), await tableReady(newPhone())]).toEqual([true, false]);
    await server.storage.sql('delete from sms_allowances');
  });

  test.each([true, false])(
    'a billing alert is texted to the account when that is turned on: %s',
    async (smsNotifications) => {
      const [payer, contactPhone] = [await signUp(server.url, { name: 'Tea Stall' }), newPhone()];
      await payer.ok.put('/api/settings/account', { contactPhone });
      await payer.ok.put('/api/settings/notifications', { smsNotifications });
      await payer.ok.post('/api/payment-methods', testCard());
      await payer.ok.post('/api/subscriptions', { planId: 'starter', endTrial: true });
      const news = 'Pangat: there is news of the subscription of Tea Stall. See https://pangat.example/subscription';
      expect(await texts(contactPhone)).toEqual(smsNotifications ? [news] : []);
    },
  );

  test('one number gets ten messages in a day, and a demo sends none', async () => {
    const phone = newPhone();
    for (let sent = 0; sent < 10; sent += 1) expect(await tableReady(phone)).toBe(true);
    expect(await tableReady(phone)).toBe(false);
    const setExpiry = (value) => server.storage.sql(`update tenants set demo_expires_at = ${value}`);
    await setExpiry("'2099-01-01'");
    const inDemo = [await tableReady(newPhone()), (await guest.ok.get(`${page}/booking`)).confirms_by];
    await setExpiry('null');
    expect(inDemo).toEqual([false, []]);
  });
});

describe('a bill', () => {
  let item = null;
  let order = null;
  const send = (body, caller = owner, id = order.id) => caller.post(`/api/orders/${id}/bill-links`, body);

  beforeAll(async () => {
    item = await addItem(owner, 200);
    order = await sell(owner, [[item, 2, { note: 'For the kitchen' }]]);
  });

  test('by link shows the invoice and any credit note, and nothing else of the restaurant', async () => {
    const [payment] = await owner.ok.get(`/api/payments/order/${order.id}`);
    const { url } = (await send({ channel: 'link' })).data;
    await owner.ok.post(`/api/payments/${payment.id}/refund`, { amount: 105, reason: 'Cold' });
    const bill = await guest.ok.get(`/api/guest/bills/${tokenIn(url)}`);
    expect(bill.invoices).toMatchObject([
      { invoice: { totals: { totalMinor: 2 * 200 * 105 } }, credit_notes: [{ totalMinor: 105_00 }] },
    ]);
    for (const secret of ['For the kitchen', owner.user.staffId, owner.user.restaurantId, item.id]) {
      expect(JSON.stringify(bill)).not.toContain(secret);
    }
    expect(JSON.stringify(await server.storage.sql('select * from guest_links'))).not.toContain(tokenIn(url));
    expect((await guest.post(`/api/guest/bookings/${tokenIn(url)}/cancel`)).status).toBe(404);
  });

  test('goes by mail from the office, and by SMS from a till', async () => {
    const [email, phone] = [newEmail(), newPhone()];
    expect((await send({ channel: 'email', email })).data.delivery).toBe('queued');
    expect((await mailTo(server, email))[0].paragraphs[1]).toContain('Total ₹420.00');
    const { device } = await enrolTill(owner, () => server.now);
    const till = client(server.url, device.credential, { 'X-Staff-Id': owner.user.staffId });
    const { url } = (await send({ channel: 'sms', phone }, till)).data;
    expect(await texts(phone)).toEqual([`Corner Table: thank you. Your bill for INR 420.00 is at ${url}`]);
  });

  test('is refused with the reason', async () => {
    expectRefusal(await send({ channel: 'link' }, owner, (await placeOrder(owner, [item])).id), 409, 'not_settled');
    expectRefusal(await send({ channel: 'email' }), 400, 'invalid_input', 'email');
    expectRefusal(await send({ channel: 'sms', phone: '011 2345 6789' }), 400, 'invalid_input', 'phone');
    expectRefusal(await send({ channel: 'link' }, await hire(owner, 'kitchen')), 403, 'forbidden');
    await withServices({ sms: null }, async () => {
      expect((await owner.ok.get(`/api/orders/${order.id}/bill-channels`)).channels).toEqual(['email', 'link']);
      expectRefusal(await send({ channel: 'sms', phone: newPhone() }), 409, 'sms_unavailable');
    });
  });
});
