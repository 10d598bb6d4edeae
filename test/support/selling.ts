import { expect } from 'vitest';

/** A valid GSTIN of Maharashtra. */
export const GSTIN = '27AAPFU0939F1ZV';
export const GST = { gstin: GSTIN, default_tax_rate: 5 };

export function addItem(caller, price, fields = {}) {
  return caller.ok.post('/api/menu', { name: `Dish at ${price}`, price, category: 'Mains', ...fields });
}

/** Each line is a menu item, or `[item, quantity, other fields]`. */
export function orderBody(lines, fields = {}) {
  const items = lines.map((line) => {
    const [item, quantity = 1, more = {}] = Array.isArray(line) ? line : [line];
    return { menu_item_id: item.id, quantity, ...more };
  });
  return { order_type: 'takeaway', items, ...fields };
}

export function placeOrder(caller, lines, fields = {}) {
  return caller.ok.post('/api/orders', orderBody(lines, fields));
}

export function pay(caller, order, fields = {}) {
  return caller.ok.post('/api/payments', { order_id: order.id, method: 'cash', amount: order.balance, ...fields });
}

export function reread(caller, order) {
  return caller.ok.get(`/api/orders/${order.id}`);
}

export async function sell(caller, lines, fields = {}, paymentFields = {}) {
  const order = await placeOrder(caller, lines, fields);
  await pay(caller, order, paymentFields);
  return reread(caller, order);
}

export function expectRefusal(answer, status, error, field?) {
  expect({ status: answer.status, ...answer.body }).toMatchObject({
    status,
    success: false,
    error,
    message: expect.any(String),
  });
  if (field) expect(Object.keys(answer.body.fields)).toContain(field);
}
