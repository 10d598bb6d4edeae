import type { Clock } from './clock.ts';
import type { Database } from './database/database.ts';

/** What a running server is given. Tests pass their own clock. */
export interface Services {
  database: Database;
  clock: Clock;
  rateLimits: boolean;
  demo: boolean;
}
