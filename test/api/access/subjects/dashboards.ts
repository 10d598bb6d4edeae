export const BODIES = {
  'PUT /api/dashboard/layout': { widgets: [] },
};

export const NOT_LOGGED = [/^(PUT|DELETE) \/dashboard\/layout$/];

export async function records(_made) {
  return {};
}
