/** Control characters, which a terminal obeys, and the marks that break a line or reverse the text after them. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** One line of somebody else's text, with whatever could move the cursor or forge a line spelt out instead. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
