import { placeOfSupply } from '../tax/states.ts';

export interface Address {
  street: string;
  city: string;
  state: string;
  country: string;
}

/** In the order of their GST codes, from 01. */
const ABBREVIATIONS =
  'jk hp pb ch uk hr dl rj up br sk ar nl mn mz tr ml as wb jh od cg mp gj dd dn mh ap ka ga ld kl tn py an ts ap la';

/** Daman and Diu joined its neighbour, and Andhra Pradesh took a new code when it was divided. */
const SUCCESSORS: Record<string, string> = { '25': '26', '28': '37' };

const OTHER_NAMES: Record<string, string[]> = {
  '01': ['jandk'],
  '05': ['uttaranchal', 'ut'],
  '07': ['newdelhi', 'nctofdelhi', 'delhincr'],
  '21': ['orissa', 'or'],
  '22': ['chattisgarh', 'ct'],
  '26': ['dadraandnagarhaveli'],
  '27': ['maharastra'],
  '34': ['pondicherry'],
  '35': ['andamanandnicobar'],
  '36': ['tg'],
};

const INDIA = ['', 'in', 'ind', 'india', 'republicofindia', 'bharat', 'भारत'];

function letters(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{M}]/gu, '');
}

const CODES = new Map(
  ABBREVIATIONS.split(' ').flatMap((abbreviation, index) => {
    const code = String(index + 1).padStart(2, '0');
    const names = [abbreviation, letters(placeOfSupply(code)), ...(OTHER_NAMES[code] ?? [])];
    return names.map((name) => [name, SUCCESSORS[code] ?? code] as const);
  }),
);

export function isInIndia({ country }: Address): boolean {
  return INDIA.includes(letters(country));
}

/**
 * An address that came from the outlet's settings is all in `street`, so with no state its parts are tried from the
 * last. Only a whole name counts there: "Delhi Road" and "GA-12" say nothing.
 */
export function stateCodeOf({ street, city, state }: Address): string | undefined {
  if (state !== '') return CODES.get(letters(state));
  const names = `${street},${city}`.split(/[,\n]/).map(letters);
  return CODES.get(names.findLast((name) => name.length > 2 && CODES.has(name)) ?? '');
}
