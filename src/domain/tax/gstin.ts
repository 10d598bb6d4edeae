const SHAPE = /^\d{2}[A-Z]{5}\d{4}[A-Z][1-9A-Z][0-9A-Z]{2}$/;
const HIGHEST_STATE_CODE = 38;
const OTHER_TERRITORY_CODE = 97;
/** Union territories with no legislature. Delhi and Puducherry have one, and charge SGST. */
const UTGST_STATE_CODES = ['04', '26', '31', '35', '38'];

/** The service code for restaurants, takeaway and delivery included. */
export const RESTAURANT_SAC = '996331';

function checkCharacter(first14: string): string {
  let total = 0;
  for (const [index, character] of [...first14].entries()) {
    const product = Number.parseInt(character, 36) * (index % 2 === 0 ? 1 : 2);
    total += Math.floor(product / 36) + (product % 36);
  }
  return ((36 - (total % 36)) % 36).toString(36).toUpperCase();
}

/** What is wrong with an upper-case GSTIN, in words for its owner; null when nothing is. */
export function gstinFault(gstin: string): string | null {
  if (gstin.length !== 15) return `A GSTIN has 15 characters; this has ${gstin.length}`;
  if (!SHAPE.test(gstin)) return 'A GSTIN is two digits, a PAN, and three more letters or digits';
  const state = Number(gstin.slice(0, 2));
  if (state === 0 || (state > HIGHEST_STATE_CODE && state !== OTHER_TERRITORY_CODE)) {
    return `A GSTIN starts with a state code, and ${gstin.slice(0, 2)} is not one`;
  }
  if (checkCharacter(gstin.slice(0, 14)) !== gstin[14]) return 'This GSTIN fails its check; look for a typing mistake';
  return null;
}

export function chargesUtgst(gstin: string): boolean {
  return UTGST_STATE_CODES.includes(gstin.slice(0, 2));
}
