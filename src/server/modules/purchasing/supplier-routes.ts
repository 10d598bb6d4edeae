import type { z } from 'zod';
import {
  createSupplier,
  downloadSupplierStatement,
  getSupplier,
  getSupplierStatement,
  listDues,
  listOffers,
  listPrices,
  listSuppliers,
  type OfferView,
  paySupplier,
  removeOffer,
  reversePayment,
  type SupplierView,
  saveOffer,
  updateSupplier,
} from '../../../protocol/routes/suppliers.ts';
import { authorise } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { writeSheet } from '../../platform/files/write-sheet.ts';
import { pageOf, sliceOf } from '../../platform/http/paging.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Route, reportRoute, route } from '../../platform/http/route.ts';
import { renderPdf } from '../../platform/pdf/render.ts';
import type { Request } from '../../workflows/counter.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { findIngredient } from '../stock/ingredients.ts';
import { atOutlet, todayOf } from './actor.ts';
import { accountsWith, duesView } from './dues.ts';
import { offerView, saveOffers } from './offers.ts';
import { statementPdf, statementSheet } from './papers.ts';
import { pay, setOpeningBalance, takeBackPayment } from './payments.ts';
import { statementOf } from './statement.ts';
import {
  allSuppliers,
  findSupplier,
  type Supplier,
  type SupplierDraft,
  saveSuppliers,
  supplierView,
} from './suppliers.ts';

type Opening = Pick<z.output<typeof updateSupplier.body>, 'opening_balance' | 'opening_date'>;

async function saveSupplier(
  request: Request,
  { opening_balance, opening_date, ...draft }: SupplierDraft & Opening,
): Promise<SupplierView> {
  const [supplier] = (await saveSuppliers(request.scope, [draft], request.nowMs)) as [Supplier];
  if (opening_balance !== undefined) {
    authorise(request.caller, 'suppliers.pay');
    await atOutlet(request, (outlet, actor) =>
      setOpeningBalance(outlet, supplier.id, { amountMinor: opening_balance, date: opening_date }, actor),
    );
  }
  return supplierView(supplier);
}

export const supplierRoutes: Route[] = [
  route(listSuppliers, async ({ scope, query }) => sliceOf((await allSuppliers(scope)).map(supplierView), query)),

  route(getSupplier, async ({ scope, params }) => supplierView(await findSupplier(scope, params.id))),

  route(createSupplier, (call) => saveSupplier(call, call.body)),

  route(updateSupplier, (call) => saveSupplier(call, { ...call.body, id: call.params.id })),

  route(listOffers, async ({ scope, caller, query }) => {
    let offers = scope.select('supplier_offers').selectAll().where('outlet_id', '=', caller.outletId);
    if (query.supplier_id) offers = offers.where('seller', '=', query.supplier_id);
    if (query.cursor) {
      const [seller = '', ingredientId = ''] = query.cursor.split('~');
      offers = offers.where((row) =>
        row(row.refTuple('seller', 'ingredient_id'), '>', row.tuple(seller, ingredientId)),
      );
    }
    const rows = await offers
      .orderBy('seller')
      .orderBy('ingredient_id')
      .limit(query.limit + 1)
      .execute();
    return pageOf(rows, query.limit, (row) => `${row.seller}~${row.ingredient_id}`, offerView);
  }),

  route(saveOffer, async (call) => {
    const { id } = await findSupplier(call.scope, call.params.id);
    const [offer] = await atOutlet(call, (outlet, actor) => saveOffers(outlet, id, [call.body], actor));
    return offer as OfferView;
  }),

  route(removeOffer, (call) =>
    atOutlet(call, async ({ scope, id: outlet_id }) => {
      const key = { outlet_id, seller: call.params.id, ingredient_id: call.params.ingredientId };
      const gone = await scope
        .delete('supplier_offers')
        .where((row) => row.and(key))
        .returning('ingredient_id')
        .executeTakeFirst();
      if (!gone) throw notFound('That price');
      return { id: gone.ingredient_id, deleted: true as const };
    }),
  ),

  route(listPrices, async ({ scope, caller, query }) => {
    const { id } = await findIngredient(scope, query.item_id, 'item_id');
    let prices = scope
      .select('supplier_prices')
      .selectAll()
      .where('outlet_id', '=', caller.outletId)
      .where('ingredient_id', '=', id);
    if (query.cursor) {
      const [date = '', lastId = ''] = query.cursor.split('~');
      prices = prices.where((row) => row(row.refTuple('business_date', 'id'), '<', row.tuple(date, lastId)));
    }
    const rows = await prices
      .orderBy('business_date', 'desc')
      .orderBy('id', 'desc')
      .limit(query.limit + 1)
      .execute();
    return pageOf(
      rows,
      query.limit,
      (row) => `${row.business_date}~${row.id}`,
      (row) => ({ ...offerView(row), id: row.id, source: row.source, source_id: row.source_id }),
    );
  }),

  reportRoute(listDues, async (call) => {
    const { scope, caller, query } = call;
    const suppliers = query.supplier_id
      ? [await findSupplier(scope, query.supplier_id, 'supplier_id')]
      : await allSuppliers(scope);
    const { items, nextCursor } = sliceOf(suppliers, query);
    return {
      items: (await accountsWith(scope, caller.outletId, items, await todayOf(call))).map(duesView),
      nextCursor,
    };
  }),

  route(paySupplier, (call) => atOutlet(call, (outlet, actor) => pay(outlet, call.params.id, call.body, actor))),

  route(reversePayment, (call) =>
    atOutlet(call, (outlet, actor) => takeBackPayment(outlet, call.params.id, call.body.reason, actor)),
  ),

  reportRoute(getSupplierStatement, (call) => statementOf(call, call.params.id, call.query)),

  bareRoute(downloadSupplierStatement, async ({ services, caller, params, query, nowMs }) => {
    await attempt(services, { purchasingDocument: caller.staffId });
    const [statement, outlet] = await services.database.report(caller.tenantId, (scope) =>
      Promise.all([statementOf({ scope, caller, nowMs }, params.id, query), loadSettings(scope, caller.outletId)]),
    );
    const words = (statement.supplier.name.match(/\w+/g) ?? []).slice(0, 5);
    const fileName = `${['statement', ...words, statement.from, statement.to].join('-')}.${query.format}`;
    return query.format === 'csv'
      ? {
          contentType: 'text/csv; charset=utf-8',
          fileName,
          content: await writeSheet(statementSheet(statement, outlet), 'csv'),
        }
      : {
          contentType: 'application/pdf',
          fileName,
          content: await renderPdf(statementPdf(statement, outlet, nowMs), services.log),
        };
  }),
];
