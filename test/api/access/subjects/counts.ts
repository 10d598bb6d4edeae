const FLOUR = 'counted flour';
const line = (ids) => ({ item_id: ids[FLOUR], amounts: [{ quantity: 1 }] });

export const BODIES = {
  'PUT /api/inventory/counts/{id}/lines': (ids) => ({ lines: [line(ids)] }),
  'POST /api/inventory/counts/{id}/recount': (ids) => ({ lines: [line(ids)] }),
};

export const NOT_LOGGED = [/^PUT \/inventory\/counts\/:id\/lines$/];

export async function records({ owner, mark }) {
  const flour = await owner.ok.post('/api/inventory/items', { name: `Counted ${mark}`, unit: 'kg', on_hand: 5 });
  const count = await owner.ok.post('/api/inventory/counts', {});
  await owner.ok.put(`/api/inventory/counts/${count.id}/lines`, { lines: [line({ [FLOUR]: flour.id })] });
  const waste = await owner.ok.post('/api/inventory/waste', { item_id: flour.id, quantity: 1, reason: 'spilled' });
  return { [FLOUR]: flour.id, '/api/inventory/counts': count.id, '/api/inventory/waste': waste.id };
}
