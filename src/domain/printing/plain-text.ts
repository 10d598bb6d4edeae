const LOOKALIKES: Record<string, string> = {
  '×': 'x',
  '·': '-',
  '–': '-',
  '—': '-',
  '−': '-',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '…': '...',
};
const HAS_LOOKALIKE = new RegExp(`[${Object.keys(LOOKALIKES).join('')}]`, 'g');

/**
 * Text as paragraphs with no control character, since a printer obeys those, and no change of direction, which would
 * turn the figures beside it around. Punctuation that would be the only reason to draw a line becomes ASCII.
 */
export function paragraphsOf(text: string): string[] {
  return text
    .toWellFormed()
    .normalize()
    .replace(HAS_LOOKALIKE, (character) => LOOKALIKES[character] ?? character)
    .replace(/\p{Bidi_Control}/gu, '')
    .split(/[\n\r\u2028\u2029]/)
    .map((paragraph) => paragraph.replace(/[\p{Cc} ]+/gu, ' ').trim())
    .filter((paragraph) => paragraph !== '');
}

/** Code pages differ from printer to printer, and only ASCII is the same on all of them. */
export function isPlain(text: string): boolean {
  return /^[ -~\u00a0]*$/.test(text);
}
