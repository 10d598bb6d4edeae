import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { type Cycle, type Plan, periodPriceMinor, yearlySavingMinor } from '../../../../domain/billing/plans.ts';
import { trimMoney } from '../../../ui/at-a-glance.ts';
import { Badge } from '../../../ui/badge.tsx';
import { CheckList } from '../../../ui/site/check-list.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';

export function PlanCard({ plan, cycle }: { plan: Plan; cycle: Cycle }): ReactElement {
  const { id, name, description, currency, priceUnit, popular } = plan;
  const price = (minor: number): string => trimMoney(minor, currency);
  const isYearly = cycle === 'yearly';
  return (
    <article
      aria-label={name}
      className={clsx(
        'relative row-span-5 grid grid-rows-subgrid gap-0 rounded-[1.75rem] border bg-surface p-6 sm:p-9',
        popular ? 'border-brand shadow-raised ring ring-brand' : 'shadow-card',
      )}
    >
      {popular && (
        <Badge tone="brand" solid size="lg" className="absolute! -top-3.5 left-6 sm:left-9">
          Most Popular
        </Badge>
      )}
      <h2 className="text-[1.75rem]/8 font-bold">{name}</h2>
      <p className="mt-2 text-muted">{description}</p>
      <div className="mt-6">
        <p className="flex flex-wrap items-baseline gap-x-2 text-muted">
          <span className="font-display text-6xl font-bold tracking-tight text-ink">
            {price(isYearly ? plan.yearlyPriceMinor : plan.monthlyPriceMinor)}
          </span>{' '}
          {priceUnit ? `per ${priceUnit} per month` : 'per month'}
        </p>
        <p className={clsx('mt-2 text-sm', isYearly ? 'font-medium text-ok' : 'text-muted')}>
          {isYearly
            ? `${price(periodPriceMinor(plan, cycle))} billed yearly. Save ${price(yearlySavingMinor(plan))} per year.`
            : 'Billed monthly.'}
        </p>
      </div>
      <LinkButton
        href={id === 'enterprise' ? '/contact' : `/login?plan=${id}${isYearly ? '&cycle=yearly' : ''}`}
        variant={popular ? 'primary' : 'secondary'}
        className="mt-6"
      >
        {plan.cta}
      </LinkButton>
      <CheckList items={plan.features} className="mt-7 border-t pt-7" />
    </article>
  );
}
