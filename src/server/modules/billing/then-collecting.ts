import { payNow, type SubscriptionView } from '../../../protocol/routes/subscriptions.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { Call, Route } from '../../platform/http/route.ts';
import { writeOnce } from '../../platform/http/write-once.ts';
import { collectDue } from '../../workflows/collect-payment.ts';
import { currentView } from './subscription-view.ts';

export type OwnersCall = Call<typeof payNow>;

const underWay = new Map<string, Promise<unknown>>();

/** A repeat waits for the first call's charge, so that neither answers "pending" for want of a moment. */
function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const turn = (underWay.get(name) ?? Promise.resolve()).then(work, work).finally(() => {
    if (underWay.get(name) === turn) underWay.delete(name);
  });
  underWay.set(name, turn);
  return turn;
}

/**
 * A gateway is never called inside a transaction, so what a change leaves owing is collected once it has committed.
 * An Idempotency-Key is then kept twice: with the change, and with the answer that is given after the charge.
 */
export function thenCollecting({ endpoint, answer }: Route): Route {
  const keyOf = ({ headers }: OwnersCall): unknown => endpoint.method === 'POST' && headers['idempotency-key'];

  async function collect(call: OwnersCall): Promise<SubscriptionView | null> {
    const changed = (await answer(call as never)) as SubscriptionView;
    if (!changed.unpaid) return changed;
    const { services } = call;
    const { tenantId, staffId } = call.caller;
    await collectDue(services, tenantId);
    const look = (scope: Scope): Promise<SubscriptionView | null> => currentView({ ...call, scope });
    const view = await (keyOf(call)
      ? writeOnce(endpoint as typeof payNow, call, { callerId: `${staffId} collected`, tenantId }, look)
      : services.database.read(tenantId, look));
    if (endpoint === payNow && view?.unpaid?.failure) throw new Refusal(402, 'payment_failed', view.unpaid.failure);
    return view;
  }

  return {
    endpoint,
    answer: (call: OwnersCall) =>
      keyOf(call) ? inTurn(`${call.caller.staffId} ${keyOf(call)}`, () => collect(call)) : collect(call),
  };
}
