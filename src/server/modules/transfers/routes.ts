import { stepTaken, type Transfer } from '../../../domain/transfers/transfer.ts';
import type { Step } from '../../../domain/transfers/transfer-state.ts';
import {
  cancelTransfer,
  correctTransfer,
  declineTransfer,
  downloadDeliveryNote,
  getTransfer,
  getTransferOverview,
  getWhatToMake,
  listTransfers,
  recallTransfer,
  receiveTransfer,
  requestStock,
  sendStock,
  sendTransfer,
  settleTransfer,
  suggestRequest,
  type TransferView,
} from '../../../protocol/routes/transfers.ts';
import { numericCursor, pageOf } from '../../platform/http/paging.ts';
import { clash } from '../../platform/http/refusal.ts';
import { bareRoute, type Route, route } from '../../platform/http/route.ts';
import { renderPdf } from '../../platform/pdf/render.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { stockFileRoutes } from '../stock-files/routes.ts';
import { deliveryNote } from './delivery-note.ts';
import { overviewOf, suggestionFor, whatToMake } from './planning.ts';
import { correcting, receiving } from './receive.ts';
import { recalling, sending } from './send.ts';
import { settling } from './settle.ts';
import { request, sendUnasked } from './start.ts';
import { findTransfer, transfersOf } from './store.ts';
import { type TransferCall, takeStep, type Work } from './take-step.ts';
import { presenterOf } from './views.ts';

async function shown({ scope, caller }: TransferCall, transfer: Transfer): Promise<TransferView> {
  return (await presenterOf(scope, caller.outletId, [transfer])).whole(transfer);
}

type StepCall = TransferCall & { params: { id: string }; body: { note: string } };

async function answerStep(call: StepCall, step: Step, work?: Work): Promise<TransferView> {
  return shown(call, await takeStep(call, call.params.id, step, call.body.note, work));
}

export const transferRoutes: Route[] = [
  route(listTransfers, async ({ scope, caller, query: { open, limit, cursor } }) => {
    const before = cursor === undefined ? undefined : numericCursor(cursor);
    const transfers = await transfersOf(scope, caller.outletId, { open, before, limit: limit + 1 });
    const { summary } = await presenterOf(scope, caller.outletId, transfers);
    return pageOf(transfers, limit, ({ number }) => number, summary);
  }),
  route(getTransferOverview, overviewOf),
  route(suggestRequest, (call) => suggestionFor(call, call.query.from_outlet_id)),
  route(getWhatToMake, whatToMake),
  route(getTransfer, async (call) => shown(call, await findTransfer(call.scope, call.caller.outletId, call.params.id))),

  route(requestStock, async (call) => shown(call, await request(call, call.body))),
  route(sendStock, async (call) => shown(call, await sendUnasked(call, call.body))),
  route(sendTransfer, (call) => answerStep(call, 'send', sending(call.body.lines))),
  route(declineTransfer, (call) => answerStep(call, 'decline')),
  route(cancelTransfer, (call) => answerStep(call, 'cancel')),
  route(recallTransfer, (call) => answerStep(call, 'recall', recalling)),
  route(receiveTransfer, (call) => answerStep(call, 'receive', receiving(call.body.lines, call.body.value))),
  route(correctTransfer, (call) => answerStep(call, 'correct', correcting(call.body.lines))),
  route(settleTransfer, (call) => answerStep(call, 'settle', settling(call.body))),

  // The file is drawn once the database has been let go.
  bareRoute(downloadDeliveryNote, async ({ services, caller, params, nowMs }) => {
    const { section, reference, author } = await services.database.read(caller.tenantId, async (scope) => {
      const transfer = await findTransfer(scope, caller.outletId, params.id);
      const sent = stepTaken(transfer, 'send');
      if (!sent) throw clash('status', 'wrong_status', 'Nothing has been sent, so there is no delivery note');
      const [view, sender, receiver] = await Promise.all([
        shown({ scope, caller, nowMs }, transfer),
        loadSettings(scope, transfer.fromId),
        loadSettings(scope, transfer.toId),
      ]);
      const section = deliveryNote(transfer, sent, view, { sender, receiver });
      return { section, reference: view.reference, author: sender.name };
    });
    const content = await renderPdf(
      { title: section.name, author, createdAtMs: nowMs, sections: [section] },
      services.log,
    );
    return { contentType: 'application/pdf', fileName: `delivery-note-${reference}.pdf`, content };
  }),

  ...stockFileRoutes,
];
