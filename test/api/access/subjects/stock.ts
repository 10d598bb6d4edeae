export const BODIES = {
  'POST /api/inventory/items/{id}/opening': { quantity: 1 },
  'POST /api/inventory/items/{id}/revaluations': { unit_cost: 1, reason: 'Changed' },
};

export const NOT_LOGGED = [];

export async function records({ owner: { ok }, mark }) {
  return {
    '/api/inventory/items': (await ok.post('/api/inventory/items', { name: `${mark} rice`, unit: 'kg' })).id,
    '/api/inventory/places': (await ok.post('/api/inventory/places', { name: mark })).id,
  };
}
