import type { MovementKind, SourceKind } from '../../../../domain/stock/movement.ts';
import type { Unit } from '../../../../domain/stock/units.ts';

export interface StockShared {
  /** One for each outlet that holds dated stock. `warned` lists, as JSON, the batches that have been told of. */
  stock_expiry_checks: { outlet_id: string; restaurant_id: string; due_at_ms: number; warned: string };
}

export interface StockRows {
  ingredients: {
    id: string;
    name: string;
    name_key: string;
    category: string;
    unit: Unit;
    packs: string;
    shown_in: string | null;
    shelf_life_days: number | null;
    archived: number;
  };
  stock_places: { outlet_id: string; id: string; name: string; archived: number };
  stock_balances: {
    outlet_id: string;
    ingredient_id: string;
    quantity: number;
    rate: number | null;
    past_rates: string;
    value_minor: number;
    sequence: number;
    places: string;
    counted_at: string;
    batches: string;
    told_low: number;
    par: number | null;
    reorder_at: number | null;
    home_place_id: string;
  };
  stock_movements: {
    outlet_id: string;
    ingredient_id: string;
    sequence: number;
    place_id: string;
    kind: MovementKind;
    quantity: number;
    value_minor: number;
    quantity_after: number;
    batches: string | null;
    at: string;
    business_date: string;
    staff_id: string | null;
    source_kind: SourceKind;
    source_id: string;
    reason: string;
  };
  stock_days: {
    outlet_id: string;
    business_date: string;
    ingredient_id: string;
    kind: MovementKind;
    quantity: number;
    value_minor: number;
  };
}

export const STOCK_TABLES = {
  stock_days: true,
  stock_movements: true,
  stock_balances: true,
  stock_places: true,
  ingredients: true,
} satisfies Record<keyof StockRows, true>;
