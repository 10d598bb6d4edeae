import { entitlementsOf } from '../../../domain/billing/subscription.ts';
import type { DeskChat } from '../../../protocol/routes/support.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { type ChatRow, viewChat } from './chats.ts';

/** Chats as the operator sees them, each with its restaurant. One whose demo has just been deleted is left out. */
export async function withRestaurants({ shared }: Scope, chats: readonly ChatRow[]): Promise<DeskChat[]> {
  if (chats.length === 0) return [];
  const tenants = await shared
    .selectFrom('tenants')
    .leftJoin('subscriptions', 'restaurant_id', 'tenants.id')
    .select(['tenants.id', 'name', 'demo_expires_at', 'document'])
    .where('tenants.id', 'in', [...new Set(chats.map(({ restaurant_id }) => restaurant_id))])
    .execute();
  const restaurants = new Map(
    tenants.map(({ id, name, demo_expires_at, document }) => {
      const demo = demo_expires_at !== null;
      const priority = !demo && document !== null && entitlementsOf(JSON.parse(document)).prioritySupport;
      return [id, { id, name, demo, priority }];
    }),
  );
  return chats.flatMap((chat) => {
    const restaurant = restaurants.get(chat.restaurant_id);
    return restaurant ? { ...viewChat(chat, 'operator'), restaurant } : [];
  });
}

export async function withRestaurant(scope: Scope, chat: ChatRow): Promise<DeskChat> {
  const [view] = await withRestaurants(scope, [chat]);
  if (!view) throw notFound('That chat');
  return view;
}
