const TITLES: [title: string, codes: string[]][] = [
  ['Paid more than the bill', ['overpayment', 'below_paid']],
  ['Invoiced twice', ['invoiced_twice']],
  ['Paid in full, with no invoice', ['left_unsettled']],
  ['A settled bill was changed', ['bill_settled', 'item_paid']],
  ['The order changed before its invoice arrived', ['bill_changed']],
  ['The bill does not add up', ['arithmetic_differs', 'tendered_too_small']],
  ['The bill is not fully paid', ['balance_due']],
  ['The order was already over', ['order_cancelled', 'order_merged', 'order_completed']],
  ['An order could not be closed', ['payment_not_refunded', 'lines_held']],
  ['A till changed something that is not there', ['not_found']],
  ['More was taken off than was there', ['void_above_quantity', 'discount_too_large']],
  ['A change does not suit the order', ['not_dine_in', 'not_delivery', 'discount_in_round', 'staff_meal_on_line']],
  ['An order reached a limit', ['order_too_large', 'too_many_payments', 'too_many_prints']],
  [
    'Dishes could not be moved',
    [
      ...['move_above_quantity', 'line_shared', 'same_order', 'other_tax_settings', 'other_order_type'],
      ...['order_part_paid', 'nothing_to_move', 'item_repeated', 'too_few_parts'],
    ],
  ],
  [
    'A company’s invoice was not issued',
    ['invoice_credited', 'invoice_replaced', 'buyer_unchanged', 'too_many_invoices'],
  ],
  ['A company’s details are wrong', ['invalid_gstin', 'own_gstin', 'buyer_unnamed', 'seller_unregistered']],
  ['A payment was not corrected', ['method_unchanged', 'payment_refunded', 'too_many_corrections']],
  ['A credit account is over its limit', ['account_limit']],
  [
    'A charge to a credit account',
    ['account_closed', 'account_currency', 'account_unknown', 'account_needed', 'tip_on_account'],
  ],
  ['A drawer was opened twice', ['shift_open']],
  ['A shift was already closed', ['shift_closed']],
  ['A drawer was counted too often', ['too_many_counts']],
  ['Done without permission', ['not_permitted']],
  ['Done by somebody who has left', ['staff_revoked', 'staff_unknown']],
  ['An invoice number is wrong', ['misnumbered']],
  ['Invoice numbers are missing', ['numbers_missing']],
  ['A till’s clock is wrong', ['clock_wrong']],
  ['A till sent something twice', ['order_exists', 'line_exists', 'payment_exists', 'command_conflict']],
  ['Some of a till’s work is lost', ['commands_lost']],
  ['A till sent something unreadable', ['unreadable']],
  ['Waiting for another till', ['awaiting_device']],
  ['An order at a closed outlet', ['outlet_closed']],
  ['Work from a revoked device', ['device_revoked']],
];

/** What kind of trouble it is, for reading down a list. A code with no title is left to its message. */
export function titleOf(code: string): string | undefined {
  return TITLES.find(([, codes]) => codes.includes(code))?.[0];
}
