import type { AuditSubject } from '../subject.ts';

export const history: AuditSubject = {
  // An import is thousands of writes, and logs itself once.
  unwatched: ['POST /orders/import'],
  uncopied: ['sales_imports'],
  plumbing: ['sales_import_marks', 'hidden_imports', 'menu_codes'],
};
