export const BODIES = {
  'POST /api/inventory/transfers/{id}/settle': { lines: [] },
  'POST /api/recipes/import': 'Dish,Ingredient,Quantity\nChanged,Changed,1 g\n',
};

export const NOT_LOGGED = [];

export async function records({ owner: { ok }, mark }) {
  const outlet = await ok.post('/api/outlets', { name: `${mark} kitchen` });
  const item = await ok.post('/api/inventory/items', { name: `${mark} gravy`, unit: 'kg' });
  const lines = [{ item_id: item.id, quantity: 1 }];
  const { id } = await ok.post('/api/inventory/transfers', { to_outlet_id: outlet.id, lines });
  return { '/api/inventory/transfers': id };
}
