import type { Unit } from '../../domain/stock/units.ts';

export const SELLERS = {
  dairy: 'Demo Dairy',
  meat: 'Demo Meats',
  greens: 'Demo Greengrocer',
  dry: 'Demo Provisions',
  bar: 'Demo Wines and Spirits',
} as const;
export type Seller = keyof typeof SELLERS;

/** Name, unit, rupees for one of the unit, par level, and packs by what they hold of the unit. */
export type Good = [string, Unit, number, number, Record<string, number>?];

const SPIRIT = { bottle: 0.75, peg: 0.03 };

export const SHELVES: { seller: Seller; category: string; place: string | null; goods: Good[] }[] = [
  {
    seller: 'dairy',
    category: 'Dairy and eggs',
    place: 'Cold room',
    goods: [
      ['Paneer', 'kg', 380, 12],
      ['Butter', 'kg', 560, 10, { block: 0.5 }],
      ['Cream', 'l', 240, 6],
      ['Curd', 'kg', 90, 16],
      ['Milk', 'l', 62, 18],
      ['Khoya', 'kg', 420, 4],
      ['Eggs', 'piece', 7, 90, { tray: 30 }],
    ],
  },
  {
    seller: 'meat',
    category: 'Meat and fish',
    place: 'Cold room',
    goods: [
      ['Chicken', 'kg', 260, 45],
      ['Mutton', 'kg', 760, 9],
      ['Fish fillet', 'kg', 560, 4],
    ],
  },
  {
    seller: 'greens',
    category: 'Vegetables',
    place: 'Cold room',
    goods: [
      ['Onions', 'kg', 38, 25],
      ['Tomatoes', 'kg', 44, 30],
      ['Mixed vegetables', 'kg', 90, 10],
      ['Ginger and garlic', 'kg', 220, 4],
      ['Limes', 'piece', 6, 70],
    ],
  },
  {
    seller: 'dry',
    category: 'Dry goods',
    place: null,
    goods: [
      ['Basmati rice', 'kg', 135, 25, { bag: 25 }],
      ['Flour', 'kg', 48, 75, { bag: 25 }],
      ['Lentils', 'kg', 150, 10],
      ['Chickpeas', 'kg', 130, 5],
      ['Cashews', 'kg', 920, 4],
      ['Spice mix', 'kg', 780, 6],
      ['Sugar', 'kg', 46, 8],
      ['Tea', 'kg', 560, 1],
      ['Coffee', 'kg', 880, 1],
      ['Cooking oil', 'l', 145, 30, { tin: 15 }],
      ['Soda', 'piece', 18, 48, { crate: 24 }],
    ],
  },
  {
    seller: 'bar',
    category: 'Liquor',
    place: 'Bar',
    goods: [
      ['Whisky', 'l', 2400, 3, SPIRIT],
      ['Rum', 'l', 1600, 2.25, SPIRIT],
      ['Beer', 'l', 210, 50, { keg: 50 }],
    ],
  },
];

/** In grams, millilitres or pieces, by ingredient. */
export type Takes = Record<string, number>;

export const GRAVY = {
  name: 'Makhani gravy',
  batchKg: 6,
  parKg: 22,
  rupees: 146,
  takes: { Tomatoes: 5000, Onions: 1000, Butter: 400, Cashews: 300, 'Ginger and garlic': 200, 'Spice mix': 100 },
};

const MASALA = { Onions: 120, Tomatoes: 100, 'Ginger and garlic': 20, 'Spice mix': 15, 'Cooking oil': 35 };
const BIRYANI = { 'Basmati rice': 110, Onions: 80, Curd: 50, 'Spice mix': 10, 'Cooking oil': 25 };

/** By short code: what the smallest portion takes, and how many of that the larger one is. Masala Papad has none yet. */
export const RECIPES: Record<string, [Takes, number?]> = {
  PT: [{ Paneer: 200, Curd: 60, 'Mixed vegetables': 80, 'Spice mix': 10, 'Cooking oil': 15 }],
  TC: [{ Chicken: 380, Curd: 70, 'Spice mix': 10, 'Ginger and garlic': 15, Limes: 1 }, 2],
  HBK: [{ 'Mixed vegetables': 280, Paneer: 30, Cashews: 10, 'Spice mix': 8, 'Cooking oil': 50 }],
  MSK: [{ Mutton: 190, Onions: 50, 'Ginger and garlic': 15, 'Spice mix': 10 }],
  AF: [{ 'Fish fillet': 220, Flour: 40, 'Spice mix': 8, 'Cooking oil': 60, Limes: 1 }],
  BC: [{ Chicken: 200, [GRAVY.name]: 180, Cream: 30, Butter: 10 }, 1.7],
  DM: [{ Lentils: 70, [GRAVY.name]: 80, Cream: 30, Butter: 20 }, 1.7],
  PBM: [{ Paneer: 170, [GRAVY.name]: 220, Cream: 30 }],
  CM: [{ Chickpeas: 140, ...MASALA }],
  EC: [{ Eggs: 2, ...MASALA }],
  MRJ: [{ Mutton: 230, Curd: 50, ...MASALA }],
  DT: [{ Lentils: 110, Butter: 20, ...MASALA }],
  BN: [{ Flour: 110, Butter: 15, Milk: 20 }],
  TR: [{ Flour: 80 }],
  GN: [{ Flour: 110, Butter: 15, Milk: 20, 'Ginger and garlic': 15 }],
  LP: [{ Flour: 110, Butter: 20 }],
  CB: [{ Chicken: 180, ...BIRYANI }, 1.7],
  JR: [{ 'Basmati rice': 160, Butter: 15, 'Spice mix': 4 }],
  VB: [{ 'Mixed vegetables': 150, ...BIRYANI }, 1.7],
  CR: [{ 'Basmati rice': 100, Curd: 220, 'Cooking oil': 10 }],
  GJ: [{ Khoya: 55, Sugar: 70, 'Cooking oil': 25 }],
  RM: [{ Milk: 450, Sugar: 50, Cashews: 10 }],
  KU: [{ Milk: 250, Khoya: 25, Sugar: 25, Cashews: 8 }],
  MC: [{ Milk: 120, Tea: 5, Sugar: 12 }],
  SL: [{ Curd: 260, Sugar: 35, Cream: 15 }],
  FLS: [{ Soda: 1, Limes: 1, Sugar: 25 }],
  FC: [{ Milk: 130, Coffee: 12, Sugar: 10 }],
  DB: [{ Beer: 400 }, 3.75],
  HW: [{ Whisky: 30 }, 2],
  HR: [{ Rum: 30 }, 2],
};

/** An option that is not here, such as how hot a dish is, needs no recipe. */
export const OPTION_RECIPES: Record<string, Takes> = {
  Raita: { Curd: 120, Onions: 20 },
  Salan: { Onions: 60, Cashews: 5, 'Cooking oil': 15 },
  'Boiled egg': { Eggs: 1 },
};
