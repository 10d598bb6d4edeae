import type { ReactElement } from 'react';
import { CHANNEL_LABELS, PLATFORMS } from '../../../../domain/order/origin.ts';
import {
  dateOrderQuestion,
  decimalQuestion,
  type Question,
  Questions,
  sheetQuestion,
} from '../../../ui/import/questions.tsx';
import type { Choice, ImportRequest, PayoutImporter } from './use-payout-import.ts';

/** The refusals that a choice settles. Any other is the file's own fault. */
export const QUESTIONS: Record<string, Choice> = { ambiguous_decimal: 'decimal', ambiguous_date: 'date_order' };

export function Choices({ request, importer }: { request: ImportRequest; importer: PayoutImporter }): ReactElement {
  const { sheets, reading, refusal, read } = importer;
  const { stores = [] } = reading ?? {};
  const asked = refusal && QUESTIONS[refusal.code];
  const platforms = PLATFORMS.map((value) => ({ value, label: CHANNEL_LABELS[value] }));
  const questions: Question<Choice>[] = [
    { name: 'platform', label: 'Platform', options: platforms, isAsked: reading !== null, found: reading?.platform },
    sheetQuestion(sheets, reading?.sheet),
    {
      name: 'store',
      label: 'Restaurant',
      options: [...stores.map((value) => ({ value, label: value })), { value: '*', label: 'All of them' }],
      isAsked: stores.length > 1,
    },
    decimalQuestion(asked === 'decimal'),
    dateOrderQuestion(asked === 'date_order'),
  ];
  // Another sheet has other columns and restaurants.
  const answer = (name: Choice, value: string): void =>
    read({ ...request, ...(name === 'sheet' && { mapping: undefined, store: undefined }), [name]: value });
  return <Questions questions={questions} answers={request} onAnswer={answer} />;
}
