export function PurchasingPage(): null {
  return null;
}
