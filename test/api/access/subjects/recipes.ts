export const BODIES = {
  'PUT /api/menu/{id}/recipe': { not_needed: true },
  'PUT /api/recipes/options/{id}': { not_needed: true },
  'PUT /api/recipes/sub-recipes/{id}': { yield: { quantity: 3 } },
  'PUT /api/recipes/key-ingredients/{id}': { stops_sales: true },
};

export const NOT_LOGGED = [];

export async function records({ owner: { ok }, mark }) {
  const add = (name) => ok.post('/api/inventory/items', { name: `${mark} ${name}`, unit: 'kg' });
  const [rice, batter] = [await add('rice for batter'), await add('batter')];
  const ingredients = [{ item_id: rice.id, quantity: 1 }];
  await ok.put(`/api/recipes/sub-recipes/${batter.id}`, { yield: { quantity: 2 }, ingredients });
  const group = await ok.post('/api/menu/option-groups', { name: `${mark} ghee`, options: [{ name: `${mark} more` }] });
  return {
    '/api/recipes/options': group.options[0].id,
    '/api/recipes/sub-recipes': batter.id,
    '/api/recipes/key-ingredients': rice.id,
  };
}
