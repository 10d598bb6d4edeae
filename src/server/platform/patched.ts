/** What a PUT does: only the fields that were sent change. Null is a value; undefined is not. */
export function patched<T extends object>(original: T, change: NoInfer<Partial<T>>): T {
  return { ...original, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
}
