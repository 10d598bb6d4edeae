import type { LedgerRecord } from '../../../domain/books/records.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';

/** The records of an outlet's ledger after one sequence number, and up to another. */
export interface Step {
  outletId: string;
  after: number;
  upTo: number;
}

/** Keeps sums of the ledger, a step at a time. */
export interface LedgerSummer<Read> {
  /** Without it, every kind. */
  kinds?: readonly LedgerRecord['kind'][];
  /** The last record that it has summed at each outlet. */
  marks(scope: Scope, outletIds: string[]): Promise<Map<string, number>>;
  read(
    scope: Scope,
    outletId: string,
    rows: readonly Pick<Rows['ledger'], 'sequence' | 'kind' | 'body'>[],
  ): Promise<Read>;
  /**
   * Moving the mark is the claim, and needs no lock on the outlet. False if another server took the step first, or if the
   * sums have been emptied since: only the first step may make a mark.
   */
  write(scope: Scope, step: Step, read: Read): Promise<boolean>;
}
