export function StockPage(): null {
  return null;
}
