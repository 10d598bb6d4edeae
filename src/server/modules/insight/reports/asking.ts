import type { SalesFilter } from '../../../../domain/insight/sales.ts';
import type { Findings } from '../../../../domain/reports/table.ts';
import type { Rights } from '../../../../domain/staff/permissions.ts';
import type { Scope } from '../../../platform/database/scope.ts';
import type { Outlet } from '../../outlets/outlets.ts';

/** What a report is worked out from. The scope is a snapshot. */
export interface Asking {
  scope: Scope;
  nowMs: number;
  reader: Rights;
  filter: SalesFilter;
  /** Those of the filter. */
  outlets: readonly [Outlet, ...Outlet[]];
}

export type Finder = (asking: Asking) => Promise<Findings>;
