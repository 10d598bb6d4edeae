/**
 * A spreadsheet runs a CSV cell that starts like a formula; an apostrophe in front keeps it text. Text that already
 * has apostrophes there gets one more, so that taking one off is always right.
 */
export function guardFormula(text: string): string {
  return /^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && /^'+[=+\-@\t\r]/.test(text) ? text.slice(1) : text;
}
