import type { CustomerField, SalesField } from '../../../domain/history/import-fields.ts';
import { formatDate, formatRange } from '../../ui/report/dates.ts';

export const SALES_LABELS: Record<SalesField, string> = {
  ignore: 'Not used',
  date: 'Date',
  time: 'Time',
  order: 'Order number',
  item: 'Item',
  code: 'Item code',
  portion: 'Size',
  category: 'Category',
  quantity: 'Quantity',
  price: 'Price of one',
  gross: 'Line total',
  net: 'Line less discount',
  paid: 'Line with tax',
  discount: 'Line discount',
  discount_percent: 'Line discount in %',
  order_discount: "Whole order's discount",
  tax: 'Line tax',
  order_tax: "Whole order's tax",
  payment: 'Payment method',
  order_type: 'Order type',
  channel: 'Channel',
  staff: 'Member of staff',
  status: 'Status',
  void: 'Cancelled (yes or no)',
};

export const CUSTOMER_LABELS: Record<CustomerField, string> = {
  ignore: 'Not used',
  phone: 'Phone',
  name: 'Name',
  last_name: 'Last name',
  email: 'Email',
  birthday: 'Birthday',
  address: 'Address',
  allergies: 'Allergies',
  notes: 'Notes',
};

export function datesText({ from, to }: { from: string | null; to: string | null }): string {
  if (from === null || to === null) return '';
  return from === to ? formatDate(from) : formatRange(from, to);
}

/** The server names the parameter to send. Here there is a control for it. */
export function withoutParameter(message: string): string {
  return message.replace(/(?<=\.) Send (?:\w+=|a mapping).*$|, or send a mapping.*(?=\.$)/, '');
}
