export const STOCK_FILE_KINDS = ['ingredients', 'opening-stock', 'recipes', 'suppliers'] as const;
export type StockFileKind = (typeof STOCK_FILE_KINDS)[number];

export const STOCK_FILE_LIMITS = {
  bytes: 50 * 1024 * 1024,
  rows: 50_000,
  previewed: 500,
  skippedListed: 1000,
} as const;

/** The columns of each file, as an export heads and orders them. */
export const FILE_COLUMNS = {
  ingredients: {
    ingredient: 'Ingredient',
    category: 'Category',
    unit: 'Unit',
    packs: 'Packs',
    shown_in: 'Counted in',
    shelf_life: 'Shelf life (days)',
    par: 'Par level',
    reorder_at: 'Reorder level',
    place: 'Storage place',
  },
  'opening-stock': {
    ingredient: 'Ingredient',
    quantity: 'Quantity',
    unit: 'Unit',
    unit_cost: 'Unit cost',
    value: 'Total value',
    place: 'Storage place',
    batch: 'Batch',
    expiry: 'Expiry date',
  },
  recipes: {
    dish: 'Dish',
    portion: 'Portion',
    ingredient: 'Ingredient',
    quantity: 'Quantity',
    unit: 'Unit',
    yield: 'Yield',
    type: 'Type',
    category: 'Category',
    times: 'Times the dish',
    effect: 'Effect',
    id: 'Pangat id',
  },
  suppliers: {
    supplier: 'Supplier',
    contact: 'Contact person',
    phone: 'Phone',
    email: 'Email',
    gstin: 'GSTIN',
    address: 'Address',
    terms: 'Credit days',
    note: 'Note',
  },
} as const satisfies Record<StockFileKind, Record<string, string>>;

export type FieldOf<Kind extends StockFileKind> = Kind extends unknown ? keyof (typeof FILE_COLUMNS)[Kind] : never;
export type StockField = FieldOf<StockFileKind>;

export const NEEDED_FIELDS: { [Kind in StockFileKind]: readonly FieldOf<Kind>[] } = {
  ingredients: ['ingredient'],
  'opening-stock': ['ingredient', 'quantity'],
  recipes: ['dish', 'ingredient', 'quantity'],
  suppliers: ['supplier'],
};

export function fieldsOf(kind: StockFileKind): StockField[] {
  return Object.keys(FILE_COLUMNS[kind]) as StockField[];
}

export function labelOf(kind: StockFileKind, field: StockField): string {
  const labels: Partial<Record<StockField, string>> = FILE_COLUMNS[kind];
  return labels[field] ?? field;
}
