import type { ReactElement } from 'react';
import { SelectField } from '../select-field.tsx';

/** Something that a file leaves open, and the query parameter that settles it. */
export interface Question<Name extends string> {
  name: Name;
  label: string;
  options: readonly { value: string; label: string }[];
  /** Once answered, it stays on show regardless. */
  isAsked: boolean;
  /** What the server took it to be. */
  found?: string | null | undefined;
}

export function decimalQuestion(isAsked: boolean): Question<'decimal'> {
  const options = [
    { value: 'point', label: 'A point, as in 1,250.50' },
    { value: 'comma', label: 'A comma, as in 1.250,50' },
  ];
  return { name: 'decimal', label: 'Which mark comes before the decimals?', options, isAsked };
}

export function dateOrderQuestion(isAsked: boolean): Question<'date_order'> {
  const options = [
    { value: 'day_first', label: '3 April' },
    { value: 'month_first', label: 'March 4' },
  ];
  return { name: 'date_order', label: 'In this file, what is 03/04?', options, isAsked };
}

export function sheetQuestion(sheets: readonly string[], found: string | null | undefined): Question<'sheet'> {
  const options = sheets.map((value) => ({ value, label: value }));
  return { name: 'sheet', label: 'Sheet', options, isAsked: sheets.length > 1, found };
}

interface QuestionsProps<Name extends string> {
  questions: readonly Question<Name>[];
  answers: Partial<Record<NoInfer<Name>, string>>;
  onAnswer: (name: Name, value: string) => void;
}

export function Questions<Name extends string>(props: QuestionsProps<Name>): ReactElement | null {
  const { questions, answers, onAnswer } = props;
  const shown = questions.filter(({ name, isAsked }) => isAsked || answers[name] !== undefined);
  if (shown.length === 0) return null;
  return (
    <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
      {shown.map(({ name, label, options, found }) => {
        const value = answers[name] ?? found ?? '';
        return (
          <SelectField
            key={name}
            label={label}
            options={options}
            value={value}
            hint={value === '' && 'The file does not settle this.'}
            onChange={({ target }) => onAnswer(name, target.value)}
          >
            {value === '' && <option value="">Choose…</option>}
          </SelectField>
        );
      })}
    </div>
  );
}
