export function OutletsPage(): null {
  return null;
}
