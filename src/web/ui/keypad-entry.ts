export type KeypadMode = 'pin' | 'amount';

/** The text after one key: a digit, ".", "Backspace" or "Delete". An amount always stays readable by `toMinor`. */
export function pressKey(text: string, key: string, mode: KeypadMode, maxLength: number): string {
  if (key === 'Backspace') return text.slice(0, -1);
  if (key === 'Delete') return '';
  if (mode === 'pin') return /^\d$/.test(key) && text.length < maxLength ? text + key : text;
  const next = (text + key).replace(/^\./, '0.').replace(/^0(?=\d)/, '');
  return /^\d{1,8}(\.\d{0,2})?$/.test(next) && next.length <= maxLength ? next : text;
}
