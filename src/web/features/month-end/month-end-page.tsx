export function MonthEndPage(): null {
  return null;
}
