export const BODIES = {};

// It logs itself, which history.test.ts checks.
export const NOT_LOGGED = [/^POST \/orders\/import$/];

export async function records({ owner: { ok }, mark }) {
  const file = `Date,Item,Price\n2020-01-01,${mark},10\n`;
  return { '/api/sales-imports': (await ok.post(`/api/orders/import?file_name=${encodeURIComponent(mark)}`, file)).id };
}
