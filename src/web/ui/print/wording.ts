// biome-ignore lint/performance/noBarrelFile: the words live with the rules, where slips share them
export {
  dateText,
  discountText,
  isUnderGst,
  METHOD_LABELS,
  ORDER_TYPE_LABELS,
  PAPER_LABELS,
  rateText,
  stampText,
  tableText,
} from '../../../domain/printing/wording.ts';
