import { MENU_LIMITS, type Menu } from '../../../../domain/menu/menu.ts';
import { toMajor } from '../../../../domain/money/codec.ts';
import { exportMenu, importMenu, MENU_FILE_TYPES, type MenuImport } from '../../../../protocol/routes/menu-files.ts';
import { attempt } from '../../../platform/auth/rate-limits.ts';
import type { Scope } from '../../../platform/database/scope.ts';
import { limitReached } from '../../../platform/http/refusal.ts';
import { bareRoute, preparedRoute, type Route } from '../../../platform/http/route.ts';
import { lockTenant, tellOutlets } from '../../outlets/with-outlet.ts';
import { loadMarkedSoldOut, loadMenu, loadMenuOnSale, loadOverrides } from '../queries.ts';
import { saveAvailability, saveCategories, saveItems } from '../store.ts';
import { saveMenuCodes } from './codes.ts';
import { inWorker } from './in-worker.ts';
import type { MenuFile, MenuFileItem } from './menu-file.ts';
import { type ImportPlan, type PlannedItem, planImport } from './plan-import.ts';

const PREVIEW_ITEMS = 500;

function count(plan: ImportPlan, action: PlannedItem['action']): number {
  return plan.items.filter((planned) => planned.action === action).length;
}

function checkLimits(plan: ImportPlan, menu: Menu): void {
  if (menu.items.length + count(plan, 'create') > MENU_LIMITS.items)
    throw limitReached('file', MENU_LIMITS.items, 'menu items');
  if (plan.categories.length > MENU_LIMITS.categories) throw limitReached('file', MENU_LIMITS.categories, 'categories');
}

async function carryOut(scope: Scope, outletId: string, plan: ImportPlan): Promise<void> {
  await saveMenuCodes(scope, plan.items);
  const changed = plan.items.filter(({ action }) => action !== 'unchanged');
  if (changed.length === 0) return;
  await saveCategories(scope, plan.categories);
  await saveItems(
    scope,
    changed.map(({ item }) => item),
  );
  for (const available of [true, false]) {
    const ids = changed.filter(({ row }) => row.available === available).map(({ item }) => item.id);
    await saveAvailability(scope, outletId, ids, available);
  }
  await tellOutlets(scope, 'menu', 'sold_out');
}

function report(file: MenuFile, plan: ImportPlan, dryRun: boolean): MenuImport {
  return {
    dry_run: dryRun,
    created: count(plan, 'create'),
    updated: count(plan, 'update'),
    unchanged: count(plan, 'unchanged'),
    skipped: file.skipped,
    warnings: [...file.warnings, ...plan.warnings],
    sheets: file.sheets,
    sheet: file.sheet,
    columns: file.columns,
    preview: plan.items.slice(0, PREVIEW_ITEMS).map(({ row, item, category, action }) => ({
      row: row.row,
      action,
      name: item.name,
      category: category.name,
      diet: item.diet,
      portions: item.portions.map(({ name, priceMinor }) => ({ name, price: toMajor(priceMinor) })),
    })),
  };
}

export async function rowsToExport(
  scope: Scope,
  outletId: string,
  master: boolean,
): Promise<Omit<MenuFileItem, 'row'>[]> {
  const [menu, soldOutIds] = await Promise.all([
    master ? loadMenu(scope) : loadMenuOnSale(scope, outletId),
    loadMarkedSoldOut(scope, outletId),
  ]);
  const soldOut = new Set(soldOutIds);
  const categoryNames = new Map(menu.categories.map(({ id, name }) => [id, name]));
  return menu.items.map((item) => ({
    ...item,
    category: categoryNames.get(item.categoryId) ?? null,
    available: !soldOut.has(item.id),
  }));
}

export const menuFileRoutes: Route[] = [
  preparedRoute(
    importMenu,
    async ({ services, caller, body, query: { mapping, sheet, decimal } }) => {
      await attempt(services, { import: caller.tenantId });
      return inWorker({ bytes: body, options: { mapping, sheet, decimal } });
    },
    async ({ scope, caller, query: { dry_run: dryRun = false } }, file) => {
      await lockTenant(scope);
      const [menu, soldOut] = await Promise.all([loadMenu(scope), loadMarkedSoldOut(scope, caller.outletId)]);
      const plan = planImport(file.items, menu, soldOut, await loadOverrides(scope, caller.outletId));
      checkLimits(plan, menu);
      if (!dryRun) await carryOut(scope, caller.outletId, plan);
      return report(file, plan, dryRun);
    },
  ),

  bareRoute(exportMenu, async ({ services, caller, query: { format, master = false } }) => {
    const items = await services.database.report(caller.tenantId, (scope) =>
      rowsToExport(scope, caller.outletId, master),
    );
    return {
      contentType: MENU_FILE_TYPES[format],
      content: await inWorker({ items, format }),
      fileName: `menu.${format}`,
    };
  }),
];
