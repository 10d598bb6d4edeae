import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { Movement, NewMovement } from '../../../domain/stock/movement.ts';
import { differenceOf } from '../../../domain/transfers/differences.ts';
import { referenceOf, type StepTaken, type Transfer } from '../../../domain/transfers/transfer.ts';
import { STATE_LABELS, type Step, stateAfter, TRANSITIONS } from '../../../domain/transfers/transfer-state.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { withOutlets } from '../outlets/with-outlets.ts';
import { postMovements } from '../stock/ledger.ts';
import { tellOtherSide } from './notices.ts';
import { findTransfer, updateTransfer } from './store.ts';

export interface TransferCall {
  scope: Scope;
  caller: Pick<Caller, 'outletId' | 'staffId' | 'name'>;
  nowMs: number;
}

export type Move = Omit<NewMovement, 'at' | 'businessDate' | 'staffId' | 'source'>;

/** A transfer while both of its outlets are held. */
export interface Held {
  transfer: Transfer;
  sender: OutletTx;
  receiver: OutletTx;
  /** Moves the caller's own stock: now, or as of an earlier step, so that a count taken since is not upset. */
  post(moves: readonly Move[], asOf?: StepTaken): Promise<Movement[]>;
}

export type Work = (held: Held) => Promise<Partial<Transfer>>;

export function takenNow(call: TransferCall, own: OutletTx, step: StepTaken['step'], note: string): StepTaken {
  const { businessDate } = stampAt(call.nowMs, own.settings);
  return { step, at: instantOf(call.nowMs), businessDate, staffName: call.caller.name, note };
}

export async function applyStep(
  call: TransferCall,
  { transfer, sender, receiver }: Omit<Held, 'post'>,
  step: Step,
  note: string,
  work?: Work,
): Promise<Transfer> {
  const { by, from } = TRANSITIONS[step];
  const [own, other] = by === 'sender' ? [sender, receiver] : [receiver, sender];
  const reference = referenceOf(transfer);
  if (own.id !== call.caller.outletId) {
    throw clash('status', 'other_side', `Only ${own.settings.name} can ${step} ${reference}`);
  }
  if (transfer.status !== from) {
    const state = STATE_LABELS[transfer.status].toLowerCase();
    throw clash('status', 'wrong_status', `You cannot ${step} ${reference} now. Its status is: ${state}`);
  }

  const taken = takenNow(call, own, step, note);
  const post: Held['post'] = (moves, { at, businessDate } = taken) => {
    const source = { kind: 'transfer', id: transfer.id } as const;
    const about = `${reference} ${by === 'sender' ? 'to' : 'from'} ${other.settings.name}`;
    const movements = moves.map((move) => ({
      ...move,
      reason: move.reason ? `${about}: ${move.reason}` : about,
      at,
      businessDate,
      source,
      staffId: call.caller.staffId,
    }));
    return postMovements(own, movements, call.nowMs);
  };
  const changed = { ...transfer, ...(await work?.({ transfer, sender, receiver, post })) };
  const isDifferent = changed.lines.some((line) => differenceOf(line) !== 0);
  const after = { ...changed, status: stateAfter(step, isDifferent), steps: [...transfer.steps, taken] };
  tellOtherSide(after, taken, own, other, call.nowMs);
  return after;
}

export async function takeStep(
  call: TransferCall,
  id: string,
  step: Step,
  note: string,
  work?: Work,
): Promise<Transfer> {
  const { scope, caller } = call;
  const { fromId, toId } = await findTransfer(scope, caller.outletId, id);
  return withOutlets(scope, [fromId, toId], async (sender, receiver) => {
    // Read again under the locks: a second tap, or the other side, may have got there first.
    const transfer = await findTransfer(scope, caller.outletId, id);
    const after = await applyStep(call, { transfer, sender, receiver }, step, note, work);
    await updateTransfer(scope, after);
    return after;
  });
}
