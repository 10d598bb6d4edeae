export function CountsPage(): null {
  return null;
}
