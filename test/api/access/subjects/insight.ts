const EXPENSE = { name: 'Changed', amount: 100, repeats: 'once', from: '2026-06-01' };
const schedule = (ids) => ({ report: 'day', frequency: 'daily', staff_ids: [ids.reader] });

export const BODIES = {
  'POST /api/expenses': EXPENSE,
  'PUT /api/expenses/{id}': EXPENSE,
  'POST /api/report-schedules': schedule,
  'PUT /api/report-schedules/{id}': schedule,
};

export const NOT_LOGGED = [];

export async function records({ owner: { ok }, mark }) {
  const reader = (await ok.get('/api/report-schedules')).people[0].id;
  return {
    reader,
    '/api/expenses': (await ok.post('/api/expenses', { ...EXPENSE, name: `${mark} rent` })).id,
    '/api/report-schedules': (await ok.post('/api/report-schedules', { ...schedule({ reader }), format: 'csv' })).id,
  };
}
