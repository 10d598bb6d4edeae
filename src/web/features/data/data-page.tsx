export function DataPage(): null {
  return null;
}
