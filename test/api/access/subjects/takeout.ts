export const BODIES = {};

export const NOT_LOGGED = [];

export async function records(_made) {
  return {};
}
