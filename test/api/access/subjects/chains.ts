const LATER = { date: '2027-01-01', time: '04:00' };
const rise = { name: 'Changed', outlet_ids: null, at: LATER, percentage: { percent: 5 } };

export const BODIES = {
  'PUT /api/outlets/{id}': { central_kitchen: true },
  'PUT /api/outlets/{id}/menu': (ids) => ({ overrides: [{ id: ids['/api/menu'], station: 'Changed' }] }),
  'PUT /api/outlet-menus': (ids) => ({
    outlets: [{ id: ids['/api/outlets'], overrides: [{ id: ids['/api/menu'], station: 'Changed again' }] }],
  }),
  'POST /api/outlets/{id}/copy-settings': (ids) => ({ copy_from: ids['/api/outlets'] }),
  'POST /api/menu-changes': rise,
  'POST /api/menu-changes/preview': rise,
};

export const NOT_LOGGED = [];

export async function records({ owner, mark }) {
  const [{ id }] = owner.user.outlets;
  const { changes } = await owner.ok.post('/api/menu-changes', { ...rise, name: mark, outlet_ids: [id] });
  return { '/api/outlets': id, '/api/menu-changes': changes[0].id };
}
