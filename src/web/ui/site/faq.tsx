import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Heading } from './heading.tsx';
import { Section } from './section.tsx';

export interface Question {
  question: string;
  answer: string;
}

interface FaqProps {
  title: string;
  items: readonly Question[];
  /** Drawn above the title, such as a `SampleLabel`. */
  label?: ReactNode;
}

/** A whole section. Its answers open without any script. */
export function Faq({ title, items, label }: FaqProps): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <Section className="grid gap-x-16 gap-y-8 lg:grid-cols-[2fr_3fr]">
      <Heading eyebrow="FAQ" title={title} label={label} />
      <div className="border-t">
        {items.map(({ question, answer }) => (
          <details key={question} className="group border-b">
            <summary className="flex list-none items-center justify-between gap-4 py-5 font-display text-xl font-semibold tracking-tight hover:text-brand [&::-webkit-details-marker]:hidden">
              {question}
              <Plus aria-hidden className="size-5 shrink-0 text-brand transition-transform group-open:rotate-45" />
            </summary>
            <p className="pr-9 pb-6 text-muted">{answer}</p>
          </details>
        ))}
      </div>
    </Section>
  );
}
