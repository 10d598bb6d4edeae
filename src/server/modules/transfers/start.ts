import { TRANSFER_LIMITS, type Transfer } from '../../../domain/transfers/transfer.ts';
import type { Goods } from '../../../protocol/routes/transfers.ts';
import { badInput, limitReached, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { loadOutlets, refuseIfClosed } from '../outlets/outlets.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { withOutlets } from '../outlets/with-outlets.ts';
import { measureGoods } from './goods.ts';
import { tellOtherSide } from './notices.ts';
import { sending } from './send.ts';
import { insertTransfer, nextNumber, transfersOf } from './store.ts';
import { applyStep, type Held, type TransferCall, takenNow } from './take-step.ts';

async function start(
  { scope, caller }: TransferCall,
  [fromId, toId]: [string, string],
  field: string,
  fill: (blank: Omit<Held, 'post'>) => Promise<Transfer>,
): Promise<Transfer> {
  if (fromId === toId) throw badInput(field, 'Choose an outlet other than this one');
  await lockTenant(scope);
  const [outlets, number, open] = await Promise.all([
    loadOutlets(scope, [fromId, toId]),
    nextNumber(scope),
    transfersOf(scope, caller.outletId, { open: true }),
  ]);
  if (outlets.length < 2) throw notFound('That outlet', field);
  if (open.length >= TRANSFER_LIMITS.open) throw limitReached(field, TRANSFER_LIMITS.open, 'unfinished transfers');
  return withOutlets(scope, [fromId, toId], async (sender, receiver) => {
    // A closed outlet may still send away what it has left.
    refuseIfClosed(receiver, field);
    const { currency } = sender.settings;
    const blank = { id: newId(), number, fromId, toId, currency, arrivalCurrency: null, neededOn: null };
    const transfer = await fill({
      sender,
      receiver,
      transfer: { ...blank, status: 'requested', lines: [], steps: [] },
    });
    await insertTransfer(scope, transfer);
    return transfer;
  });
}

interface Asked {
  from_outlet_id: string;
  lines: Goods;
  needed_on?: string | null | undefined;
  note: string;
}

export function request(call: TransferCall, asked: Asked): Promise<Transfer> {
  const outletIds: [string, string] = [asked.from_outlet_id, call.caller.outletId];
  return start(call, outletIds, 'from_outlet_id', async ({ transfer, sender, receiver }) => {
    refuseIfClosed(sender, 'from_outlet_id');
    const taken = takenNow(call, receiver, 'request', asked.note);
    const neededOn = asked.needed_on ?? null;
    if (neededOn !== null && neededOn < taken.businessDate) throw badInput('needed_on', 'That day has passed');
    const goods = await measureGoods(call.scope, asked.lines);
    const lines = goods.map(({ quantity, ...line }) => ({ ...line, requested: quantity }));
    const requested = { ...transfer, neededOn, lines, steps: [taken] };
    tellOtherSide(requested, taken, receiver, sender, call.nowMs);
    return requested;
  });
}

export function sendUnasked(
  call: TransferCall,
  { to_outlet_id, lines, note }: { to_outlet_id: string; lines: Goods; note: string },
): Promise<Transfer> {
  return start(call, [call.caller.outletId, to_outlet_id], 'to_outlet_id', (blank) =>
    applyStep(call, blank, 'send', note, sending(lines)),
  );
}
