import { followCustomers } from '../modules/customers/history.ts';
import { noteLoweredBills } from '../modules/leakage/follow-orders.ts';
import { followLoyalty } from '../modules/loyalty/follow-orders.ts';
import { reportProgress } from '../modules/platforms/follow-orders.ts';
import { takeStock } from '../modules/recipes/follow-orders.ts';
import { followDoorstepCorrections } from '../modules/riders/corrections.ts';
import type { OrderFollower } from './order-follower.ts';

/** They end in this order, which is therefore the order of their locks. */
export const ORDER_FOLLOWERS: readonly OrderFollower[] = [
  takeStock,
  followCustomers,
  followDoorstepCorrections,
  followLoyalty,
  reportProgress,
  noteLoweredBills,
];
