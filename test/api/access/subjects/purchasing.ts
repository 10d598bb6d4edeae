const AT = '/api/purchasing';

export const BODIES = {
  [`POST ${AT}/suppliers/{id}/offers`]: (ids) => ({ item_id: ids.ingredientId, price: 12 }),
  [`PUT ${AT}/orders/{id}`]: (ids) => ({ lines: [{ item_id: ids.ingredientId, quantity: 2 }] }),
  [`POST ${AT}/orders/{id}/send`]: { by: 'hand' },
  [`POST ${AT}/deliveries/{id}/returns`]: { reason: 'Changed', lines: [{ line: 0, quantity: 1 }] },
};

export const NOT_LOGGED = [];

export async function records({ owner: { ok }, mark }) {
  const item = await ok.post('/api/inventory/items', { name: `${mark} to buy`, unit: 'kg' });
  const supplier = await ok.post(`${AT}/suppliers`, { name: `${mark} Traders` });
  const goods = { supplier_id: supplier.id, lines: [{ item_id: item.id, quantity: 10, price: 10 }] };
  const [billed, returned] = [await ok.post(`${AT}/deliveries`, goods), await ok.post(`${AT}/deliveries`, goods)];
  const bill = await ok.post(`${AT}/bills`, { supplier_id: supplier.id, number: mark, delivery_ids: [billed.id] });
  const { returns } = await ok.post(`${AT}/deliveries/${returned.id}/returns`, {
    reason: mark,
    lines: [{ line: 0, quantity: 1 }],
  });
  return {
    ingredientId: item.id,
    [`${AT}/suppliers`]: supplier.id,
    [`${AT}/orders`]: (await ok.post(`${AT}/orders`, goods)).id,
    [`${AT}/deliveries`]: returned.id,
    [`${AT}/returns`]: returns[0].id,
    [`${AT}/bills`]: bill.id,
    [`${AT}/payments`]: (await ok.post(`${AT}/suppliers/${supplier.id}/payments`, { amount: 5, method: 'cash' })).id,
  };
}
