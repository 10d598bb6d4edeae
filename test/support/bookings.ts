export const EVERY_DAY = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** A time in India on Wednesday 10 June 2026, which is today. */
export const at = (time, date = '2026-06-10') => `${date}T${time}:00+05:30`;

export const sitting = (first_seating, last_seating, days = EVERY_DAY) => ({ days, first_seating, last_seating });

/** A new outlet of the owner's, whose tables are numbered from 1. Each is its seats, or `[seats, area]`. */
export async function diningRoom(owner, seats = [], { rules = {}, settings = null } = {}) {
  const { id } = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const headers = { 'x-outlet-id': id };
  const through = (caller) => ({
    get: (path) => caller.get(path, headers),
    post: (path, body = {}) => caller.post(path, body, headers),
    put: (path, body) => caller.put(path, body, headers),
    delete: (path) => caller.delete(path, headers),
  });
  const room = { id, headers, ...through(owner), ok: through(owner.ok) };
  if (settings) await room.ok.put('/api/restaurants/settings', settings);
  await room.ok.put('/api/reservations/rules', rules);
  const areas = seats.map((one) => [one].flat()).map(([capacity, area = 'Hall']) => ({ area, capacity, count: 1 }));
  const party = (starts_at, fields) => ({
    customer_name: 'Test Guest',
    phone: '00000 00001',
    party_size: 2,
    starts_at,
    ...fields,
  });
  return {
    ...room,
    tables: areas.length > 0 ? await room.ok.post('/api/tables/batch', { areas }) : [],
    ask: (startsAt, fields = {}) => room.post('/api/reservations', party(startsAt, fields)),
    book: (startsAt, fields = {}) => room.ok.post('/api/reservations', party(startsAt, fields)),
    mark: (one, status) => room.ok.put(`/api/reservations/${one.id}/status`, { status }),
  };
}

export const tableNames = ({ tables }) => tables.map(({ name }) => name).join('+');
