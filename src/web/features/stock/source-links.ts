import type { Source, SourceKind } from '../../../domain/stock/movement.ts';

const PATHS: Record<SourceKind, ((id: string) => string) | null> = {
  ingredient: null,
  import: null,
  move: null,
  order: (id) => `/orders/${id}`,
  delivery: (id) => `/purchasing/deliveries/${id}`,
  return: (id) => `/purchasing/deliveries/${id}`,
  bill: (id) => `/purchasing/bills/${id}`,
  waste: () => '/counts/waste',
  making: () => '/recipes/sub-recipes',
  count: (id) => `/counts/review/${id}`,
  transfer: (id) => `/transfers/${id}`,
};

/** The page of whatever caused a movement, if it has one. */
export function sourcePath({ kind, id }: Source): string | undefined {
  return PATHS[kind]?.(encodeURIComponent(id));
}
