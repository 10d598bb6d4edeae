// The calls that outside programs rely on, as one restaurant's first day. Each row builds on those before it.
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { client, newEmail, PASSWORD } from '../support/client.ts';
import { signInOperator } from '../support/operator.ts';
import { usePdfReader } from '../support/pdf.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const readPdf = usePdfReader();

const TODAY = '2026-06-10';
const OWNER = ({ email }) => ({ name: 'Test Owner', email });
const SIGNED_IN = (kept, data) => ({ user: OWNER(kept), token: data.tokens.access_token });
const GUEST = { customer_name: 'Test Guest', phone: '+91 00000 00001', party_size: 3, duration_minutes: 60 };
const CARD = { type: 'card', expiryMonth: 12, expiryYear: 2030, cvv: '123', holderName: 'Test Owner' };
const ADDRESS = { street: '1 Station Road', city: 'Pune', state: 'Maharashtra', zipCode: '411001', country: 'India' };
const ENQUIRY = { name: 'Test Visitor', company: '', phone: '00000 00002', message: 'A question' };
const containing = (fields) => expect.objectContaining(fields);

/**
 * A row is a call, what it `sends`, what its `data` `gives` and the name it is `kept` under. `{name}` in a path is the id
 * of what was kept, and a function is given all that has been. `open` calls are made without signing in, and a PDF
 * has words that it `prints`.
 */
const CALLS = [
  ['POST /auth/register', { open: true, sends: (k) => ({ ...OWNER(k), password: PASSWORD }), gives: SIGNED_IN }],
  [
    'POST /auth/login',
    { open: true, sends: ({ email }) => ({ email, password: PASSWORD }), gives: SIGNED_IN, kept: 'session' },
  ],
  ['PUT /auth/profile', { sends: { name: 'Renamed Owner' }, gives: { name: 'Renamed Owner' } }],
  ['GET /auth/profile', { gives: ({ session }) => ({ ...session.user, name: 'Renamed Owner' }) }],

  ['PUT /restaurants/settings', { sends: { default_tax_rate: 10 }, gives: { default_tax_rate: 10 } }],
  ['GET /restaurants/settings', { gives: { default_tax_rate: 10, currency_code: 'INR', time_zone: 'Asia/Kolkata' } }],

  ['POST /tables', { sends: { number: 1, capacity: 2 }, gives: { number: 1, status: 'available' }, kept: 'table' }],
  ['PUT /tables/{table}', { sends: { capacity: 4 }, gives: { number: 1, capacity: 4 } }],
  ['PUT /tables/{table}/status', { sends: { status: 'cleaning' }, gives: { status: 'cleaning' } }],
  ['GET /tables/{table}', { gives: { number: 1, capacity: 4, status: 'cleaning' } }],
  [
    'POST /admin/tables',
    { sends: { number: '2', capacity: 6, status: 'reserved' }, gives: { status: 'reserved' }, kept: 'spare' },
  ],
  ['PUT /admin/tables/{spare}', { sends: { status: 'occupied' }, gives: { capacity: 6, status: 'occupied' } }],
  ['GET /admin/tables', { gives: [{ number: 1 }, { number: '2', status: 'occupied' }] }],
  ['DELETE /admin/tables/{spare}', { gives: ({ spare }) => ({ id: spare.id, deleted: true }) }],
  ['POST /tables', { sends: { number: 3, capacity: 2 }, gives: { number: 3 }, kept: 'spare' }],
  ['DELETE /tables/{spare}', { gives: ({ spare }) => ({ id: spare.id, deleted: true }) }],
  ['GET /tables', { gives: [{ number: 1, capacity: 4 }] }],

  ['POST /menu', { sends: { name: 'Dosa', price: 100, category: 'Mains' }, gives: { price: 100 }, kept: 'dosa' }],
  ['POST /menu', { sends: { name: 'Chai', price: 20.5, category: 'Drinks' }, gives: { price: 20.5 }, kept: 'chai' }],
  ['PUT /menu/{dosa}', { sends: { price: 120 }, gives: { name: 'Dosa', price: 120 } }],
  ['GET /menu/{dosa}', { gives: { name: 'Dosa', price: 120, category: 'Mains', available: true } }],
  ['GET /menu', { gives: [{ name: 'Dosa' }, { name: 'Chai' }] }],
  ['GET /menu?category=Drinks', { gives: [{ name: 'Chai' }] }],
  ['GET /menu/categories', { gives: [{ name: 'Mains', item_count: 1 }, { name: 'Drinks' }] }],

  [
    'POST /orders',
    {
      sends: ({ table, dosa }) => ({
        order_type: 'dine_in',
        table_id: table.id,
        customer_name: 'Test Guest',
        total: 264,
        items: [{ menu_item_id: dosa.id, quantity: 2 }],
      }),
      gives: { status: 'pending', customer_name: 'Test Guest', subtotal: 240, tax_total: 24, total: 264 },
      kept: 'order',
    },
  ],
  [
    'POST /orders/{order}/items',
    { sends: ({ chai }) => ({ menu_item_id: chai.id, quantity: 2 }), gives: { subtotal: 281 }, kept: 'order' },
  ],
  ['PUT /orders/{order}/items/{firstLine}', { sends: { quantity: 3 }, gives: { subtotal: 401 } }],
  ['DELETE /orders/{order}/items/{secondLine}', { gives: { subtotal: 360, voids: [{ name: 'Chai', amount: 41 }] } }],
  ['PUT /orders/{order}/status', { sends: { status: 'ready' }, gives: { status: 'ready', balance: 396 } }],
  ['GET /orders?status=ready&order_type=dine_in&table_id={table}', { gives: [{ total: 396 }] }],
  ['GET /orders?status=pending', { gives: [] }],
  ['DELETE /menu/{chai}', { gives: ({ chai }) => ({ id: chai.id, deleted: true }) }],
  ['GET /menu-items', { gives: [{ name: 'Dosa', price: 120 }] }],

  [
    'POST /payments',
    {
      sends: ({ order }) => ({ order_id: order.id, method: 'cash', amount: 396, tendered: 500, tip: 4 }),
      gives: { amount: 396, tip: 4, change: 100, refunded: 0 },
      kept: 'payment',
    },
  ],
  ['GET /payments/{payment}', { gives: ({ payment }) => payment }],
  ['POST /payments/{payment}/refund', { sends: { amount: 66 }, gives: { amount: 396, refunded: 66 } }],
  ['GET /payments/order/{order}', { gives: ({ payment }) => [{ id: payment.id, refunded: 66 }] }],
  ['GET /orders/{order}', { gives: { paid: 396, balance: 0, invoice_number: expect.stringMatching(/\/000001$/) } }],
  ['GET /orders', { gives: [{ business_date: TODAY, items: [{ name: 'Dosa', quantity: 3, unit_price: 120 }] }] }],

  ['GET /analytics/dashboard', { gives: { period: '7d', from: '2026-06-04', to: TODAY, total: 396, net: 330 } }],
  ['GET /analytics/dashboard?period=30d', { gives: { period: '30d', from: '2026-05-12', orders: 1 } }],
  ['GET /analytics/sales', { gives: { tax_total: 36, refunds: 66, by_day: [{ date: TODAY, orders: 1, total: 396 }] } }],
  ['GET /analytics/sales?from=2026-06-01&to=2026-06-09', { gives: { orders: 0, total: 0, by_day: [] } }],
  [`GET /analytics/menu?from=${TODAY}`, { gives: { items: [{ name: 'Dosa', quantity: 3, revenue: 360 }] } }],

  ['POST /staff', { sends: { name: 'Test Waiter', role: 'waiter' }, gives: { role: 'waiter' }, kept: 'waiter' }],
  ['PUT /staff/{waiter}', { sends: { role: 'cashier' }, gives: { name: 'Test Waiter', role: 'cashier' } }],
  ['GET /staff/{waiter}', { gives: { name: 'Test Waiter', role: 'cashier' } }],
  ['DELETE /staff/{waiter}', { gives: ({ waiter }) => ({ id: waiter.id, deleted: true }) }],
  ['GET /staff', { gives: [{ name: 'Renamed Owner', role: 'owner' }] }],

  [
    'POST /reservations',
    {
      sends: ({ table }) => ({ ...GUEST, starts_at: '2026-06-11T19:30:00+05:30', table_id: table.id }),
      gives: ({ table }) => ({ ...GUEST, starts_at: '2026-06-11T14:00:00.000Z', table_id: table.id, status: 'booked' }),
    },
  ],
  ['GET /notifications?type=refund', { gives: [{ title: '₹66.00 refunded', read: false }], kept: 'notifications' }],
  ['PUT /notifications/{notification}/read', { gives: { type: 'refund', read: true } }],
  ['PUT /notifications/read-all', { sends: { type: 'reservation' }, gives: { marked: 1 } }],
  ['GET /notifications', { gives: ['reservation', 'refund'].map((type) => ({ type, read: true })) }],

  [
    'GET /subscriptions/plans',
    {
      gives: expect.arrayContaining([
        containing({ id: 'per-table', monthlyPrice: 369, yearlyPrice: 295, popular: true }),
        containing({ id: 'per-outlet', monthlyPrice: 2799, yearlyPrice: 2239 }),
        containing({ id: 'starter', name: 'Starter', monthlyPrice: 49, yearlyPrice: 39 }),
        containing({ id: 'professional', monthlyPrice: 99, yearlyPrice: 79, popular: true }),
        containing({ id: 'enterprise', monthlyPrice: 199, yearlyPrice: 159 }),
      ]),
    },
  ],
  [
    'GET /subscriptions/current',
    {
      gives: {
        planId: 'professional',
        status: 'trialing',
        currentPeriodEnd: '2026-07-10T08:00:00.000Z',
        cancelAtPeriodEnd: false,
      },
      kept: 'subscription',
    },
  ],
  ['PUT /subscriptions/{subscription}', { sends: { planId: 'starter' }, gives: { planId: 'starter', price: 49 } }],
  [
    'GET /subscriptions/usage',
    {
      gives: {
        currentPeriod: { tables: 1, staff: 0, orders: 1, revenue: 330 },
        limits: { tables: 5, staff: 5, orders: -1 },
      },
    },
  ],
  ['POST /subscriptions/preview-change', { sends: { planId: 'enterprise' }, gives: { price: 199, amountDue: 0 } }],
  ['POST /subscriptions/promo-code', { sends: { code: 'tenth' }, gives: { promo: { code: 'TENTH' } } }],

  [
    'POST /payment-methods',
    {
      sends: { ...CARD, cardNumber: '4242424242424242' },
      gives: { brand: 'Visa', last4: '4242', expiryMonth: 12, expiryYear: 2030, isDefault: true },
      kept: 'visa',
    },
  ],
  [
    'POST /payment-methods',
    { sends: { ...CARD, cardNumber: '5555555555554444' }, gives: { last4: '4444', isDefault: false }, kept: 'card' },
  ],
  ['PUT /payment-methods/{card}', { sends: { expiryYear: 2031 }, gives: { expiryMonth: 12, expiryYear: 2031 } }],
  ['POST /payment-methods/{card}/default', { gives: { last4: '4444', isDefault: true } }],
  ['DELETE /payment-methods/{visa}', { gives: ({ visa }) => ({ id: visa.id, deleted: true }) }],
  ['GET /payment-methods', { gives: [{ brand: 'Mastercard', last4: '4444', expiryYear: 2031, isDefault: true }] }],

  ['PUT /settings/notifications', { sends: { usageAlerts: false }, gives: { usageAlerts: false } }],
  ['GET /settings/notifications', { gives: { emailNotifications: true, billingAlerts: true, usageAlerts: false } }],
  [
    'PUT /settings/account',
    { sends: { companyName: 'Test Foods', billingAddress: ADDRESS }, gives: { billingAddress: ADDRESS } },
  ],
  [
    'GET /settings/account',
    { gives: ({ email }) => ({ companyName: 'Test Foods', contactEmail: email, billingAddress: ADDRESS }) },
  ],

  [
    'POST /subscriptions',
    { sends: { planId: 'professional', endTrial: true }, gives: { planId: 'professional', status: 'active' } },
  ],
  ['GET /billing/history?limit=10', { gives: [{ amount: 89.1, currency: 'USD', status: 'paid' }], kept: 'invoices' }],
  [
    'GET /billing/invoices/{invoice}/download',
    { prints: ({ invoices }) => [invoices[0].number, 'Test Foods', '89.10'] },
  ],
  [
    'POST /subscriptions/{subscription}/cancel',
    { sends: { cancel_at_cycle_end: true }, gives: { status: 'active', cancelAtPeriodEnd: true } },
  ],
  ['POST /subscriptions/{subscription}/reactivate', { gives: { status: 'active', cancelAtPeriodEnd: false } }],

  [
    'PUT /restaurants/{restaurant}/settings/currency_code',
    { sends: { setting_value: 'GBP' }, gives: { setting_value: 'GBP' }, hasMessage: true },
  ],
  [
    'GET /restaurants/{restaurant}/settings/public',
    {
      open: true,
      hasMessage: true,
      gives: [
        { setting_key: 'currency_code', setting_value: 'GBP' },
        { setting_key: 'currency_symbol', setting_value: '£' },
        { setting_key: 'currency_name', setting_value: 'British Pound' },
      ],
    },
  ],
  [
    'POST /contact/submit',
    {
      open: true,
      hasMessage: true,
      sends: ({ email }) => ({ ...ENQUIRY, email, inquiry_type: 'Sales & Pricing' }),
      gives: async ({ email }) =>
        (await operator.all('/api/operator/contact-messages'))
          .filter((one) => one.email === email)
          .map(({ id }) => ({ id }))[0],
    },
  ],
  ['POST /auth/logout', { gives: { deleted: true } }],
];

let operator = null;
let paths = {};
beforeAll(async () => {
  operator = await signInOperator(server);
  await operator.ok.post('/api/operator/promo-codes', { code: 'TENTH', percentOff: 10 });
  ({ paths } = (await client(server.url).get('/api/openapi.json')).body);
});

function idsOf({ session, order, notifications, invoices, ...rest }) {
  return {
    ...rest,
    order,
    restaurant: { id: session?.user.restaurantId },
    firstLine: order?.items[0],
    secondLine: order?.items[1],
    notification: notifications?.[0],
    invoice: invoices?.[0],
  };
}

/** What the OpenAPI document promises of a call that succeeds. */
function documented(method, template) {
  const bare = (path) => path.replace(/^\/api(\/v1)?|\?.*/g, '').replace(/\{\w+\}|currency_code/g, '{}');
  const { responses } = paths[Object.keys(paths).find((path) => bare(path) === bare(template))][method.toLowerCase()];
  const status = responses[201] ? 201 : 200;
  return { status, content: responses[status].content };
}

describe.each(['/api', '/api/v1'])('under %s', (base) => {
  const kept = { email: newEmail(), session: null };
  const resolve = (value, data?) => (typeof value === 'function' ? value(kept, data) : value);

  test.each(CALLS)('%s', async (call, row) => {
    const [method, template] = call.split(' ');
    const path = base + template.replace(/\{(\w+)\}/g, (_, name) => idsOf(kept)[name].id);
    // As many clients do, this one declares JSON even when it sends no body.
    const caller = client(server.url, row.open ? undefined : kept.session.token, {
      'content-type': 'application/json',
    });
    const { status, body, data, bytes, headers } = await caller.send(method, path, resolve(row.sends));
    if (row.kept) kept[row.kept] = data;

    const promised = documented(method, template);
    expect(status, body?.message).toBe(promised.status);
    const [contentType] = headers.get('content-type').split(';');
    expect(Object.keys(promised.content)).toContain(contentType);
    if (row.prints) {
      const [{ text }] = await readPdf(bytes);
      for (const words of resolve(row.prints)) expect(text).toContain(words);
      return;
    }
    expect(z.fromJSONSchema(promised.content[contentType].schema).safeParse(body).error?.issues).toBeUndefined();
    expect(body).toMatchObject({
      success: true,
      data: await resolve(row.gives, data),
      ...(row.hasMessage && { message: expect.stringMatching(/\w/) }),
    });
  });

  test('the token no longer works after signing out', async () => {
    const { status, body } = await client(server.url, kept.session.token).get(`${base}/tables`);
    expect([status, body]).toEqual([401, { success: false, error: 'not_signed_in', message: expect.any(String) }]);
  });
});

test('the OpenAPI document has every call that the protocol declares, each with the parameters of its path', () => {
  const declared = Object.values(import.meta.glob('../../src/protocol/routes/*.ts', { eager: true }))
    .flatMap((routes) => Object.values(routes))
    .filter((exported) => exported.method && exported.path);
  expect(declared.length).toBeGreaterThan(100);
  for (const { method, path } of declared) {
    const operation = paths[path.replace(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];
    const inPath = operation && (operation.parameters ?? []).filter((one) => one.in === 'path');
    expect(
      inPath?.map(({ name }) => `:${name}`),
      `${method} ${path}`,
    ).toEqual(path.match(/:\w+/g) ?? []);
  }
});
