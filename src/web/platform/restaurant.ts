import { VISITORS_RESTAURANT } from '../../domain/outlet/public-restaurant.ts';
import type { User } from '../../protocol/routes/auth.ts';
import { tabStorage } from './session-storage.ts';

const UNNAMED = 'Restaurant';

export interface Restaurant {
  id: string;
  name: string;
}

interface RestaurantContext {
  restaurant: Restaurant;
  failure: string | null;
}

function choose(user: User | undefined, storage: Storage): Restaurant {
  // Never the user's own id, which could be another restaurant's.
  if (user?.restaurantId) return { id: user.restaurantId, name: user.restaurantName || UNNAMED };
  const id = storage.getItem('restaurantId');
  return id ? { id, name: storage.getItem('restaurantName') || UNNAMED } : VISITORS_RESTAURANT;
}

/** Settles which restaurant this tab is about, and stores it. */
export function resolveRestaurant(user: User | undefined): RestaurantContext {
  try {
    const storage = tabStorage();
    const restaurant = choose(user, storage);
    storage.setItem('restaurantId', restaurant.id);
    storage.setItem('restaurantName', restaurant.name);
    return { restaurant, failure: null };
  } catch {
    return { restaurant: VISITORS_RESTAURANT, failure: 'Failed to initialize restaurant context' };
  }
}
