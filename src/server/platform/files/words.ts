const MAX_LENGTH = 100;

/** Lower-case words without Latin or Greek accents: `Price_Normale`, `productName` and `Catégorie` all come apart. */
export function wordsOf(text: string): string[] {
  const folded = text
    .slice(0, MAX_LENGTH)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
  return folded.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** Folded as `wordsOf` folds, so that a vocabulary can be written in ordinary spelling. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/).flatMap(wordsOf));
}

/** Looks a whole cell up among comma-separated phrases, ignoring case, accents, spaces and punctuation. */
export function phraseReader<T>(entries: readonly (readonly [T, string])[]): (cell: string) => T | null {
  const keyOf = (text: string): string => wordsOf(text).join('') || text.trim();
  const values = new Map(entries.flatMap(([value, list]) => list.split(',').map((phrase) => [keyOf(phrase), value])));
  return (cell) => values.get(keyOf(cell)) ?? null;
}

export const readYesNo = phraseReader([
  [true, 'yes, y, true, t, 1, on, ✓, ✔, oui, vrai, sí, sim, verdadero, verdadeiro, ja, wahr, vero, ναι, हाँ, हां, да'],
  [false, 'no, n, false, f, 0, off, ✗, ✘, non, faux, não, falso, nein, falsch, nee, όχι, नहीं, нет'],
]);
