import { CloudCheck, ReceiptText, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Heading } from '../../../ui/site/heading.tsx';
import { Plate } from '../../../ui/site/icon-card.tsx';
import { Section } from '../../../ui/site/section.tsx';

const MOMENTS = [
  {
    icon: WifiOff,
    title: 'The line drops',
    text: 'The till says so in its top bar, and counts what it has not sent. Leave it open and carry on.',
  },
  {
    icon: ReceiptText,
    title: 'You keep selling',
    text: 'Orders, payments, invoices and approvals all work. The till prints the tickets for the kitchen.',
  },
  {
    icon: CloudCheck,
    title: 'It catches up',
    text: 'Each sale reaches the books once. If two tills disagreed while apart, a manager is shown where.',
  },
];

export function OfflineStory(): ReactElement {
  return (
    <Section ground="dark">
      <Heading eyebrow="Made for real connections" title="The internet can take the night off. Your till will not." />
      <ol className="mt-10 grid gap-x-5 gap-y-10 sm:mt-14 md:grid-cols-3">
        {MOMENTS.map(({ icon, title, text }) => (
          <li key={title} className="group">
            <div className="flex items-center gap-5">
              <Plate icon={icon} />
              <span className="grow border-t-2 border-line-strong/60 group-first:border-dashed group-last:hidden max-md:hidden" />
            </div>
            <h3 className="mt-5 text-2xl">{title}</h3>
            <p className="mt-2 max-w-xs text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
