import { onSale } from '../../../domain/menu/overrides.ts';
import { portionsLeft } from '../../../domain/menu/portions.ts';
import { catalogueOf } from '../../../domain/menu/price-line.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { isOffSale, listingOf, nextTurnOfClock, refOf } from '../../../domain/platforms/listing.ts';
import { itemRefIn } from '../../../domain/platforms/match.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { MenuUpload } from '../../platform/delivery-apps/adapter.ts';
import { sha256 } from '../../platform/ids.ts';
import { loadOutletMenu, loadSoldOut } from '../menu/queries.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { loadPortions } from '../portions/counts.ts';
import { type Connection, platformsOf } from './connections.ts';
import { loadTargets } from './matches.ts';
import { loadPriceList } from './price-lists.ts';

/** What a connection's platforms should be showing now. */
export interface Shopfront {
  upload: MenuUpload;
  /** Of all of the upload but what is sold out. */
  hash: string;
  /** The platforms' own ids of dishes that a manager has matched, and that are off sale. */
  offMatchedRefs: string[];
  changesAtMs: number;
  isClosed: boolean;
}

export async function loadShopfront(
  scope: Scope,
  connection: Connection,
  publicUrl: string,
  nowMs: number,
): Promise<Shopfront> {
  const { outlet_id: outletId, opens_at: opensAt, closes_at: closesAt } = connection;
  const platforms = platformsOf(connection);
  const [menu, soldOut, settings, portions, targets] = await Promise.all([
    loadOutletMenu(scope, outletId),
    loadSoldOut(scope, outletId),
    loadSettings(scope, outletId),
    loadPortions(scope, outletId),
    Promise.all(platforms.map((platform) => loadTargets(scope, outletId, platform))),
  ]);
  const listings = await Promise.all(
    platforms.map(async (platform) =>
      listingOf(onSale(menu), platform, await loadPriceList(scope, outletId, platform), settings),
    ),
  );
  const at = stampAt(nowMs, settings);
  const shelf = { catalogue: catalogueOf(menu, soldOut), settings, at, left: portionsLeft(portions, at.businessDate) };
  const offIds = new Set(
    menu.items.flatMap((item) => (isOffSale(item, shelf) ? item.portions.map(({ id }) => id) : [])),
  );
  const shown = { listings, publicUrl, pricesIncludeTax: settings.pricesIncludeTax, hours: { opensAt, closesAt } };
  return {
    upload: {
      ...shown,
      offRefs: new Set(platforms.flatMap((platform) => [...offIds].map((id) => refOf(platform, id)))),
    },
    hash: sha256(JSON.stringify(shown)),
    offMatchedRefs: targets
      .flatMap((matched) => [...matched])
      .flatMap(([key, id]) => (offIds.has(id) && itemRefIn(key)) || []),
    changesAtMs: nextTurnOfClock(shelf),
    isClosed: Boolean(settings.closedAt),
  };
}
