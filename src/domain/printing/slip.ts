export const ROLLS = ['58mm', '80mm'] as const;
export type Roll = (typeof ROLLS)[number];

export interface Style {
  /** `tall` is twice as high as normal text, and `large` twice as wide too. */
  size?: 'tall' | 'large';
  bold?: boolean;
  /** White on black. */
  inverse?: boolean;
  align?: 'centre' | 'right';
}

export interface TextLine extends Style {
  kind: 'text';
  text: string;
  /** Stands before the first line, and the rest hang under the text. */
  lead?: string;
  /** Stands at the right-hand edge. */
  value?: string;
}

/** In columns on a wide roll, and with its figures under its name on a narrow one. */
export interface ItemLine {
  kind: 'item';
  name: string;
  options: string;
  quantity: string;
  rate: string;
  amount: string;
}

export type SlipLine = TextLine | ItemLine | { kind: 'item_heading' | 'rule' | 'gap' } | { kind: 'qr'; text: string };

/** What a printer is asked to print. It is plain JSON and knows no width, so it can be queued and sent to any roll. */
export interface Slip {
  /** For lists of print jobs, such as "Tandoor ticket for Table 7". It is not printed. */
  title: string;
  lines: SlipLine[];
}

export const RULE: SlipLine = { kind: 'rule' };
export const GAP: SlipLine = { kind: 'gap' };

/** Nothing, when there is nothing to say. */
export function say(text: string | null | undefined, style: Omit<TextLine, 'kind' | 'text'> = {}): TextLine[] {
  return text ? [{ kind: 'text', text, ...style }] : [];
}

export function row(label: string, value: string, style: Omit<TextLine, 'kind' | 'text'> = {}): TextLine {
  return { kind: 'text', text: label, value, ...style };
}

export function mark(text: string | null): TextLine[] {
  return say(text, { align: 'centre', bold: true, inverse: true });
}

/** Sent with `kick`, it only opens the drawer. */
export const DRAWER_SLIP: Slip = { title: 'Opening the drawer', lines: [] };
