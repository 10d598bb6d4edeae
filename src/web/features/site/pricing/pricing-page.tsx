import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { type BillingCurrency, type Cycle, plansIn } from '../../../../domain/billing/plans.ts';
import type { SiteFacts } from '../../../../protocol/site.ts';
import { TrialLink } from '../../../platform/trial-link.tsx';
import { Badge } from '../../../ui/badge.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { ClosingCall } from '../../../ui/site/closing-call.tsx';
import { Faq } from '../../../ui/site/faq.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';
import { PageHero } from '../../../ui/site/page-hero.tsx';
import { Section } from '../../../ui/site/section.tsx';
import { AddOns } from './add-ons.tsx';
import { PlanCard } from './plan-card.tsx';
import { yearlySavingPercent } from './prices.ts';
import { pricingQuestions } from './questions.ts';

const PRICE_LISTS = [
  { value: 'INR', label: '₹ Rupees' },
  { value: 'USD', label: '$ Dollars' },
] as const;

export function PricingPage({ trialDays }: SiteFacts): ReactElement {
  const [cycle, setCycle] = useState<Cycle>('monthly');
  const [currency, setCurrency] = useState<BillingCurrency>('INR');
  const plans = plansIn(currency);
  const yearly = (
    <>
      Yearly <Badge tone="brand" solid className="pointer-events-none">{`Save ${yearlySavingPercent(plans)}%`}</Badge>
    </>
  );
  const cycles = [
    { value: 'monthly', label: 'Monthly' },
    { value: 'yearly', label: yearly },
  ] as const;
  const switches = (
    <>
      <Segmented label="Billing period" size="touch" value={cycle} onChange={setCycle} options={cycles} />
      <Segmented label="Price list" size="touch" value={currency} onChange={setCurrency} options={PRICE_LISTS} />
    </>
  );

  return (
    <>
      <PageHero eyebrow="Pricing" title="Plain prices, and no share of your sales" actions={switches}>
        {`Every plan starts with a ${trialDays}-day free trial, and needs no credit card.`}
      </PageHero>
      <Section aria-label="Plans" className="sm:pt-18!">
        <div
          className={clsx(
            'mx-auto grid gap-x-6 gap-y-8',
            plans.length > 2 ? 'lg:grid-cols-3' : 'max-w-4xl md:grid-cols-2',
          )}
        >
          {plans.map((plan) => (
            <PlanCard key={plan.id} plan={plan} cycle={cycle} />
          ))}
        </div>
        <p className="mt-8 text-center text-muted">Prices include tax. Free onboarding. Cancel anytime.</p>
      </Section>
      <AddOns />
      <Faq title="Before you decide" items={pricingQuestions(trialDays)} />
      <ClosingCall
        title="Try it through a real weekend"
        text="Set up today, sell tonight, and decide when you have seen the books."
      >
        <TrialLink variant="primary">Start Free Trial</TrialLink>
        <LinkButton href="/contact">Contact Sales</LinkButton>
      </ClosingCall>
    </>
  );
}
