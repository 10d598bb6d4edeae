import type { Permission } from '../staff/permissions.ts';
import { type AcknowledgeTicket, acknowledgeTicket } from './commands/acknowledge-ticket.ts';
import { type AddQuantity, addQuantity } from './commands/add-quantity.ts';
import { type CancelOrder, cancelOrder } from './commands/cancel-order.ts';
import { type ChangeDetails, changeDetails } from './commands/change-details.ts';
import { type CompleteOrder, completeOrder } from './commands/complete-order.ts';
import { type CreditInvoice, creditInvoice } from './commands/credit-invoice.ts';
import { type SetDiscount, setDiscount } from './commands/discount.ts';
import { type IssueInvoice, issueInvoice } from './commands/issue-invoice.ts';
import { type MoveDishes, moveDishes } from './commands/move-dishes.ts';
import { type OpenOrder, openOrder } from './commands/open-order.ts';
import { type RefundPayment, refundPayment } from './commands/refund-payment.ts';
import type { Envelope, Rule } from './commands/rule.ts';
import { type SendRound, sendRound } from './commands/send-round.ts';
import { type SetServiceCharge, setServiceCharge } from './commands/service-charge.ts';
import { type TakePayment, takePayment } from './commands/take-payment.ts';
import { type VoidLine, voidLine } from './commands/void-line.ts';
import type { Order } from './order.ts';
import { conflict, impossible, missing, type Violation } from './violation.ts';

/** What has already happened in the room. A device saves these first and sends them when it can. */
export type FactBody =
  | OpenOrder
  | ChangeDetails
  | SendRound
  | VoidLine
  | SetDiscount
  | SetServiceCharge
  | TakePayment
  | IssueInvoice
  | MoveDishes
  | AcknowledgeTicket
  | CompleteOrder
  | CancelOrder;

/** Facts, and the requests that need the server's yes. */
export type CommandBody = FactBody | AddQuantity | RefundPayment | CreditInvoice;
export type Command = CommandBody & Envelope;

type Change = Exclude<CommandBody, OpenOrder>;

const rules: { [Type in Change['type']]: Rule<Extract<Change, { type: Type }>> } = {
  'order.change_details': changeDetails,
  'order.send_round': sendRound,
  'order.add_quantity': addQuantity,
  'order.void_line': voidLine,
  'order.set_discount': setDiscount,
  'order.set_service_charge': setServiceCharge,
  'order.complete': completeOrder,
  'order.cancel': cancelOrder,
  'payment.take': takePayment,
  'payment.refund': refundPayment,
  'invoice.issue': issueInvoice,
  'invoice.credit': creditInvoice,
  'kitchen.move': moveDishes,
  'kitchen.acknowledge': acknowledgeTicket,
};

function ruleFor(body: Change): Rule<Change> {
  return rules[body.type];
}

export function permissionFor(order: Order | undefined, body: CommandBody): Permission {
  return body.type === 'order.open' || !order ? 'orders.take' : ruleFor(body).needs(body, order);
}

export function check(order: Order | undefined, body: CommandBody): Violation | null {
  if (body.type === 'order.open') {
    return order ? impossible(conflict('id', 'order_exists', 'An order with that id is already open')) : null;
  }
  return order ? ruleFor(body).check(order, body) : missing('order_id', 'That order');
}

/** The one way in which an order changes, in a browser and on the server. Not for a command that is impossible. */
export function apply(order: Order | undefined, command: Command): Order {
  if (command.type === 'order.open') return openOrder(command);
  if (!order) throw new Error(`${command.type} needs an order`);
  return { ...ruleFor(command).apply(order, command), updatedAt: command.stamp.at };
}
