export function LeakagePage(): null {
  return null;
}
