const MARKS = '/api/analytics/marked-days';

export const BODIES = { [`POST ${MARKS}`]: { from: '2026-11-09', name: 'Changed', kind: 'closed' } };

export const NOT_LOGGED = [];

export async function records({ owner, mark }) {
  const { id } = await owner.ok.post(MARKS, { from: '2026-11-08', name: `Holiday ${mark}`, kind: 'holiday' });
  return { [MARKS]: id };
}
