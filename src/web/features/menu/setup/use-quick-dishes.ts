import { z } from 'zod';
import type { Diet } from '../../../../domain/menu/menu.ts';
import { createMenuItem, listMenuItems } from '../../../../protocol/routes/menu.ts';
import { type Form, readBody, useForm } from '../../../platform/form.ts';
import { type Action, useChange } from '../../../platform/queries.ts';
import { newRow, type Row } from '../../../platform/rows.ts';
import { api } from '../../../platform/session.ts';

export type DishRow = Row<{ name: string; price: string; category: string; diet: Diet | 'none' }>;
export type DishesForm = Form<{ dishes: DishRow[] }>;

const dishesSchema = z.object({ dishes: z.array(createMenuItem.body.nullable()) });

export function newDish(category = ''): DishRow {
  return newRow({ name: '', price: '', category, diet: 'none' as const });
}

function isBlank({ name, price }: DishRow): boolean {
  return name.trim() === '' && price.trim() === '';
}

/** A name already on the menu is passed over, so that a second try, or typing it all again, adds nothing twice. */
async function addDishes(rows: DishRow[]): Promise<void> {
  const { dishes } = readBody(dishesSchema, (read) => ({
    dishes: rows.map((row, index) => {
      if (isBlank(row)) return null;
      const price = read.amount(`dishes.${index}.price`, row.price);
      return { name: row.name.trim(), price, category: row.category, diet: row.diet === 'none' ? null : row.diet };
    }),
  }));
  const known = new Set(
    (await api.all(listMenuItems, { query: { master: true } })).map(({ name }) => name.toLowerCase()),
  );
  // One after another, so that the menu keeps the order in which they were typed.
  for (const body of dishes) {
    if (body && !known.has(body.name.toLowerCase())) await api.call(createMenuItem, { body });
  }
}

export function useQuickDishes(onSuccess: () => void): { form: DishesForm; add: Action<DishRow[], void> } {
  const add = useChange(addDishes, { onSuccess });
  return { form: useForm(() => ({ dishes: [newDish(), newDish(), newDish()] }), add.error), add };
}
