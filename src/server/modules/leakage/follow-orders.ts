import type { Filed } from '../../../domain/leakage/incident.ts';
import { loweredBill } from '../../../domain/leakage/lowered-bill.ts';
import type { OrderFollower } from '../../workflows/order-follower.ts';
import { addLoweredBills } from './store.ts';

/** Neither the ledger nor an order says who took how much off a printed bill, so that is noted as it happens. */
export const noteLoweredBills: OrderFollower = (outlet) => {
  const lowered: Filed[] = [];
  return {
    note(command, before, after) {
      const incident = before && loweredBill(command, before, after);
      if (incident) lowered.push({ ...incident, outletId: outlet.id, id: `${outlet.id}.${command.id}` });
    },
    end() {
      if (lowered.length > 0) outlet.later(() => addLoweredBills(outlet.scope, lowered));
    },
  };
};
