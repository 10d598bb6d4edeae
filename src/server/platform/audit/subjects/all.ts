import type { AuditSubject } from '../subject.ts';
import { chains } from './chains.ts';
import { counts } from './counts.ts';
import { customers } from './customers.ts';
import { dashboards } from './dashboards.ts';
import { forecast } from './forecast.ts';
import { history } from './history.ts';
import { incoming } from './incoming.ts';
import { insight } from './insight.ts';
import { leakage } from './leakage.ts';
import { loyalty } from './loyalty.ts';
import { monthEnd } from './month-end.ts';
import { onlinePayments } from './online-payments.ts';
import { payouts } from './payouts.ts';
import { platforms } from './platforms.ts';
import { purchasing } from './purchasing.ts';
import { recipes } from './recipes.ts';
import { riders } from './riders.ts';
import { salesFacts } from './sales-facts.ts';
import { stock } from './stock.ts';
import { storefront } from './storefront.ts';
import { transfers } from './transfers.ts';

export const SUBJECTS: readonly AuditSubject[] = [
  incoming,
  storefront,
  onlinePayments,
  platforms,
  payouts,
  customers,
  loyalty,
  riders,
  stock,
  recipes,
  purchasing,
  counts,
  transfers,
  chains,
  salesFacts,
  history,
  insight,
  dashboards,
  monthEnd,
  forecast,
  leakage,
];
