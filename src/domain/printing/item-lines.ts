import { isPlain, paragraphsOf } from './plain-text.ts';
import { type ItemLine, type Roll, row, say, type TextLine } from './slip.ts';
import { wrap } from './wrap.ts';

const NAME_COLUMNS = 22;

/** Spaces that do not break, so that the columns survive wrapping. */
function columns({ quantity, rate, amount }: Pick<ItemLine, 'quantity' | 'rate' | 'amount'>): string {
  return `${quantity} ${rate.padStart(8)} ${amount.padStart(10)}`.replaceAll(' ', '\u00a0');
}

export function itemHeading(paper: Roll): TextLine[] {
  return paper === '58mm' ? [] : [row('Item', columns({ quantity: 'Qty', rate: 'Rate', amount: 'Amount' }))];
}

export function itemLines(item: ItemLine, paper: Roll): TextLine[] {
  const options = say(item.options, { lead: '  ' });
  if (paper === '58mm') {
    return [...say(item.name), ...options, row(`${item.quantity} × ${item.rate}`, item.amount, { lead: '  ' })];
  }
  const name = paragraphsOf(item.name).join(' ');
  // Drawn figures would not line up with the typed ones above and below them.
  if (!isPlain(name)) return [...say(name), row('', columns(item)), ...options];
  const [first = '', ...rest] = wrap(name, NAME_COLUMNS, (text) => text.length);
  return [row(first, columns(item)), ...rest.flatMap((more) => say(more)), ...options];
}
