export const BODIES = {};

// The download logs itself, which takeout.test.ts checks.
export const NOT_LOGGED = [/^POST \/export\/link$/];

export async function records(_made) {
  return {};
}
