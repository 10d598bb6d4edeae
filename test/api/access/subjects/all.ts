import * as chains from './chains.ts';
import * as counts from './counts.ts';
import * as customers from './customers.ts';
import * as dashboards from './dashboards.ts';
import * as forecast from './forecast.ts';
import * as history from './history.ts';
import * as incoming from './incoming.ts';
import * as insight from './insight.ts';
import * as loyalty from './loyalty.ts';
import * as onlinePayments from './online-payments.ts';
import * as payouts from './payouts.ts';
import * as platforms from './platforms.ts';
import * as purchasing from './purchasing.ts';
import * as recipes from './recipes.ts';
import * as riders from './riders.ts';
import * as stock from './stock.ts';
import * as storefront from './storefront.ts';
import * as transfers from './transfers.ts';

/** Each gives `records` for its paths, `BODIES` for its routes, and the patterns of its calls that are `NOT_LOGGED`. */
export const SUBJECTS = [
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
  history,
  insight,
  dashboards,
  forecast,
];
