import { clsx } from 'clsx';
import { Armchair, ArrowRight, ChefHat, ReceiptText, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Heading } from '../../../ui/site/heading.tsx';
import { IconCard } from '../../../ui/site/icon-card.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';
import { Screenshot } from '../../../ui/site/screenshot.tsx';
import { Section } from '../../../ui/site/section.tsx';

const PICTURED = [
  {
    title: 'Bring the menu you have',
    text: 'Drop in your CSV or Excel file as it is. Pangat finds the names, prices and portions, and shows you the result before it saves a thing.',
    picture: 'menu',
    ground: 'bg-brand-soft',
  },
  {
    title: 'Know how the week went',
    text: 'Sales by day, dish, payment method and tax rate. The dashboard sets this Saturday against last Saturday, hour for hour.',
    picture: 'reports',
    ground: 'bg-ok-soft',
  },
] as const;

const PLAIN = [
  {
    icon: ReceiptText,
    title: 'A five-tap sale',
    text: 'Three dishes, Pay, the note you were handed. Split a bill across cash, card, UPI and wallet just as easily.',
  },
  {
    icon: ChefHat,
    title: 'A ticket for each station',
    text: 'Breads go to the tandoor and drinks to the bar. A ticket turns yellow, then red, as its time runs out.',
  },
  {
    icon: Armchair,
    title: 'The room at a glance',
    text: 'See which tables are free, how long the rest have sat and what they owe. Keep reservations in the same place.',
  },
  {
    icon: Users,
    title: 'A PIN for each person',
    text: "Seven roles, from owner to waiter. A void or a refund asks for a manager's PIN, and records both names.",
  },
];

export function FeatureCards(): ReactElement {
  return (
    <Section ground="surface" aria-label="What Pangat does">
      <div className="flex flex-wrap items-end justify-between gap-6">
        <Heading eyebrow="One system" title="Everything between the first order and the last bill" />
        <LinkButton href="/features">
          See all features
          <ArrowRight aria-hidden className="size-4.5" />
        </LinkButton>
      </div>
      <div className="mt-10 grid gap-5 sm:mt-14 sm:grid-cols-2 lg:grid-cols-4">
        {PICTURED.map(({ title, text, picture, ground }) => (
          <article
            key={title}
            className={clsx(
              'flex flex-col overflow-hidden rounded-sheet px-6 pt-7 sm:col-span-2 sm:px-9 sm:pt-9',
              ground,
            )}
          >
            <h3 className="text-[1.75rem]/8 font-bold">{title}</h3>
            <p className="mt-3 mb-8 text-muted">{text}</p>
            <Screenshot name={picture} className="mt-auto -mr-[28%] -mb-[12%]" />
          </article>
        ))}
        {PLAIN.map(({ icon, title, text }) => (
          <IconCard key={title} icon={icon} title={title} className="bg-canvas! shadow-none!">
            <p className="text-muted">{text}</p>
          </IconCard>
        ))}
      </div>
    </Section>
  );
}
