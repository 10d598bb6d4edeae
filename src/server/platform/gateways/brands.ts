const NAMES = new Map([
  ['visa', 'Visa'],
  ['mastercard', 'Mastercard'],
  ['rupay', 'RuPay'],
  ['maestro', 'Maestro'],
  ['amex', 'American Express'],
  ['americanexpress', 'American Express'],
  ['diners', 'Diners Club'],
  ['dinersclub', 'Diners Club'],
  ['discover', 'Discover'],
  ['jcb', 'JCB'],
  ['unionpay', 'UnionPay'],
]);

/** Each gateway spells a card network in its own way. */
export function brandName(network: string): string {
  return NAMES.get(network.toLowerCase().replaceAll(' ', '')) ?? 'Card';
}
