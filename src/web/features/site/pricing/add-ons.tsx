import { Building2, ChartSpline, Headset, type LucideIcon, Plug } from 'lucide-react';
import type { ReactElement } from 'react';
import { ADD_ONS, type AddOnId } from '../../../../domain/billing/plans.ts';
import { trimMoney } from '../../../ui/at-a-glance.ts';
import { Heading } from '../../../ui/site/heading.tsx';
import { IconCard } from '../../../ui/site/icon-card.tsx';
import { Section } from '../../../ui/site/section.tsx';

const ICONS: Record<AddOnId, LucideIcon> = {
  'additional-location': Building2,
  'advanced-analytics': ChartSpline,
  'priority-support': Headset,
  'custom-integration': Plug,
};

export function AddOns(): ReactElement {
  return (
    <Section ground="surface" aria-label="Add-ons">
      <Heading eyebrow="Add-ons" title="A little extra, if you need it">
        For the rupee plans. Add or remove them in your subscription settings.
      </Heading>
      <div className="mt-10 grid gap-5 sm:grid-cols-2 lg:grid-cols-4">
        {Object.values(ADD_ONS).map(({ id, name, description, monthlyPriceMinor, currency }) => (
          <IconCard key={id} icon={ICONS[id]} title={name} className="bg-canvas! shadow-none!">
            <p className="grow text-muted">{description}</p>
            <p className="mt-5 text-muted">
              <span className="font-display text-3xl font-bold tracking-tight text-ink">
                {trimMoney(monthlyPriceMinor, currency)}
              </span>{' '}
              per month
            </p>
          </IconCard>
        ))}
      </div>
    </Section>
  );
}
