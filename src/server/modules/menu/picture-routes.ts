import { randomUUID } from 'node:crypto';
import { getPicture, type MenuItemView, removePicture, setPicture } from '../../../protocol/routes/menu.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Route, route } from '../../platform/http/route.ts';
import { withTenant } from '../outlets/with-outlet.ts';
import { masterView, type Viewer } from './item-view.ts';
import { findItem } from './queries.ts';
import { saveItems } from './store.ts';

/** How each format starts, in hexadecimal. SVG is left out because it can carry scripts. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};

function contentTypeOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 12).toString('hex');
  const [contentType] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!contentType) throw badInput('file', 'A picture must be a PNG, JPEG or WebP file', 'not_a_picture');
  return contentType;
}

function replacePicture(viewer: Viewer, itemId: string, bytes: Buffer | null): Promise<MenuItemView> {
  const { scope } = viewer;
  return withTenant(scope, ['menu'], async () => {
    const id = randomUUID();
    const item = { ...(await findItem(scope, itemId)), pictureUrl: bytes && `/api/pictures/${scope.tenantId}/${id}` };
    await scope.delete('pictures').where('item_id', '=', itemId).execute();
    if (bytes)
      await scope.insert('pictures', [{ id, item_id: itemId, content_type: contentTypeOf(bytes), bytes }]).execute();
    await saveItems(scope, [item]);
    return masterView(viewer, item);
  });
}

export const pictureRoutes: Route[] = [
  route(setPicture, (request) => replacePicture(request, request.params.id, request.body)),

  route(removePicture, (request) => replacePicture(request, request.params.id, null)),

  bareRoute(getPicture, async ({ services, params }) => {
    const picture = await services.database.read(params.restaurantId, (scope) =>
      scope.select('pictures').selectAll().where('id', '=', params.id).executeTakeFirst(),
    );
    if (!picture) throw notFound('That picture');
    return { contentType: picture.content_type, content: picture.bytes, immutable: true as const };
  }),
];
