import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import type { DataOf } from '../../../protocol/endpoint.ts';
import type { PurchaseOrderView, sendPurchaseOrder } from '../../../protocol/routes/purchase-orders.ts';
import type { SupplierView } from '../../../protocol/routes/suppliers.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash } from '../../platform/http/refusal.ts';
import type { Call, ScopedCall } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { isDemo, type Mail, queueMail } from '../../platform/mail/queue.ts';
import { renderPdf } from '../../platform/pdf/render.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { atOutlet } from './actor.ts';
import { findOrder, moveOrder, orderView, requireUnchanged } from './orders.ts';
import { orderedText, orderPdf } from './papers.ts';
import { findSupplier, supplierNames, supplierView } from './suppliers.ts';

type Send = typeof sendPurchaseOrder;

interface Paper {
  order: PurchaseOrderView;
  supplier: SupplierView;
  settings: OutletSettings;
}

interface Letter {
  mail: Mail;
  /** That of the order which the PDF shows. */
  revision: number;
}

export async function paperOf(scope: Scope, outletId: string, id: string): Promise<Paper> {
  const [order, settings] = await Promise.all([findOrder(scope, outletId, id), loadSettings(scope, outletId)]);
  const supplier = supplierView(await findSupplier(scope, order.supplier_id));
  return { order: orderView(order, () => supplier.name), supplier, settings };
}

/** Null once the queue has forgotten it. */
export async function mailStatusOf(
  { shared }: Scope,
  mailId: string | null,
): Promise<'waiting' | 'sent' | 'failed' | null> {
  if (mailId === null) return null;
  const mail = await shared.selectFrom('mail').select('status').where('id', '=', mailId).executeTakeFirst();
  return mail?.status === 'expired' ? 'failed' : (mail?.status ?? null);
}

async function emailOf(scope: Scope, { staffId }: Caller): Promise<string | undefined> {
  const staff = await scope.select('staff').select('user_id').where('id', '=', staffId).executeTakeFirst();
  if (!staff?.user_id) return undefined;
  return (await scope.shared.selectFrom('users').select('email').where('id', '=', staff.user_id).executeTakeFirst())
    ?.email;
}

/** The PDF is drawn before the transaction, so that no sale waits for it. */
export async function writeLetter({ services, caller, params, body, nowMs }: Call<Send>): Promise<Letter | null> {
  if (body.by === 'hand') return null;
  const [{ order, supplier, settings }, replyTo] = await services.database.read(caller.tenantId, (scope) =>
    Promise.all([paperOf(scope, caller.outletId, params.id), emailOf(scope, caller)]),
  );
  const to = supplier.email;
  if (to === null)
    throw clash('by', 'no_email', `${supplier.name} has no email address. Add one, or send the PDF yourself`);
  await attempt(services, { purchaseOrderMail: caller.tenantId, purchaseOrderMailTo: `${caller.tenantId} ${to}` });
  const pdf = await renderPdf(orderPdf(order, supplier, settings, nowMs), services.log);
  const when = order.expected_on ? ` on ${dateText(order.expected_on)}` : '';
  const mail: Mail = {
    kind: 'purchase_order',
    to,
    replyTo,
    onBehalfOf: settings.name,
    subject: `Purchase order ${order.number} from ${settings.name}`,
    paragraphs: [
      `Please deliver this order to ${settings.name}${when}. The attached PDF has the prices and our address.`,
      order.note,
    ].filter(Boolean),
    tables: [{ title: order.number, rows: order.lines.map((line) => [line.name, orderedText(line)]) }],
    file: { name: `${order.number}.pdf`, contentType: 'application/pdf', base64: pdf.toString('base64') },
  };
  return { mail, revision: order.revision };
}

export function sendOrder(call: ScopedCall<Send>, letter: Letter | null): Promise<DataOf<Send>> {
  const { scope, services, params, body, nowMs } = call;
  return atOutlet(call, async (outlet) => {
    const order = await findOrder(scope, outlet.id, params.id);
    requireUnchanged(order, letter?.revision, 'id');
    if (letter && order.mailed_to !== null && !body.again) {
      throw clash('again', 'already_mailed', `This order has been mailed to ${order.mailed_to} already`);
    }
    const isMailed = letter !== null && !(await isDemo(scope));
    const mail_id = newId();
    const change = { sent_at: instantOf(nowMs), ...(isMailed && { mailed_to: letter.mail.to, mail_id }) };
    const sent = orderView(await moveOrder(outlet, order, 'send', change), await supplierNames(scope));
    if (!isMailed) return { ...sent, mail: 'none' };
    await queueMail(scope, letter.mail, nowMs, mail_id);
    return { ...sent, mail: services.mail.smtpUrl ? 'queued' : 'held' };
  });
}
