export function TransfersPage(): null {
  return null;
}
