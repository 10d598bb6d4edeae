import type { AuditSubject } from '../subject.ts';

export const history: AuditSubject = {
  // An import is thousands of writes, and logs itself once, as its undoing does.
  unwatched: ['POST /orders/import', 'POST /sales-imports/:id/undo'],
  plumbing: ['sales_import_marks', 'hidden_imports', 'menu_codes'],
};
