import { PLANS } from '../../../../domain/billing/plans.ts';
import type { Question } from '../../../ui/site/faq.tsx';
import { TABLES_TO_SWITCH } from './prices.ts';

export function pricingQuestions(trialDays: number): Question[] {
  return [
    {
      question: 'How does the free trial work?',
      answer: `You get ${trialDays} days on the plan that you choose, with no credit card. Everything that you set up and sell in that time stays when you subscribe.`,
    },
    {
      question: 'Should I pay by the table or by the outlet?',
      answer: `With fewer than ${TABLES_TO_SWITCH} tables, the ${PLANS['per-table'].name} costs less. From ${TABLES_TO_SWITCH} tables upwards, the ${PLANS['per-outlet'].name} does. Neither charges for staff, tills or orders.`,
    },
    {
      question: 'Can I change my plan later?',
      answer:
        'Yes, in your subscription settings. You see what the change will cost before you confirm it, and the unused part of what you have paid counts towards it.',
    },
    {
      question: 'Can I cancel anytime?',
      answer:
        'Yes. Your plan runs to the end of the period that you have paid for, and until then you can change your mind with one button.',
    },
    {
      question: 'What happens if a payment fails?',
      answer:
        'We tell you, and try again. If it stays unpaid you cannot add tables, staff or outlets, but the till never stops selling and your records stay open to you.',
    },
  ];
}
