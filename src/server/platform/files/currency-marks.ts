const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));
const RUPEE = /^(?:₹|₨|rs|re|inr|rupees?|रु|रू|रुपये|रुपए)$/i;
const WORDS = new Set(
  `eur euro euros ευρώ usd dollar dollars gbp cad chf fr sfr reais kr zł zl kč ft lei tl rp rm tk dh dhs aed sr
   ksh р руб грн лв din kn đ vnd 円 元 원 บาท ريال درهم`.split(/\s+/),
);

export function isRupeeMark(word: string): boolean {
  return RUPEE.test(word);
}

/** `€`, `R$`, `EUR`, `Rs`. Codes count only in capitals, since "cup" and "all" are codes too. */
export function isCurrencyMark(word: string): boolean {
  return /^[A-Z]{0,3}\p{Sc}$/u.test(word) || isRupeeMark(word) || ISO_CODES.has(word) || WORDS.has(word.toLowerCase());
}
