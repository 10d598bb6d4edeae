/** What a column of another till's sales export can hold. */
export const SALES_FIELDS = [
  'ignore',
  'date',
  'time',
  'order',
  'item',
  'code',
  'portion',
  'category',
  'quantity',
  'price',
  'gross',
  'net',
  'paid',
  'discount',
  'discount_percent',
  'order_discount',
  'tax',
  'order_tax',
  'payment',
  'order_type',
  'channel',
  'staff',
  'status',
  'void',
] as const;
export type SalesField = (typeof SALES_FIELDS)[number];

/** CGST and SGST come in a column each, and a file may mark both the order's status and the line's. */
export const SALES_FIELDS_OF_SEVERAL_COLUMNS: readonly SalesField[] = ['ignore', 'tax', 'order_tax', 'status', 'void'];

export const PRICE_MEANINGS = ['unit', 'line_total'] as const;
export type PriceMeaning = (typeof PRICE_MEANINGS)[number];

export const CUSTOMER_FIELDS = [
  'ignore',
  'phone',
  'name',
  'last_name',
  'email',
  'birthday',
  'address',
  'allergies',
  'notes',
] as const;
export type CustomerField = (typeof CUSTOMER_FIELDS)[number];

export const CUSTOMER_FIELDS_OF_SEVERAL_COLUMNS: readonly CustomerField[] = ['ignore', 'phone', 'address'];

export const IMPORT_LIMITS = {
  /** Different pairs of item and size in one file. */
  items: 50_000,
  linesPerOrder: 5_000,
  quantity: 100_000,
  codeLength: 100,
  customers: 50_000,
  skippedListed: 1_000,
  previewRows: 20,
} as const;
