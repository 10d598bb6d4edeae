import type { AuditSubject } from '../subject.ts';

export const monthEnd: AuditSubject = {
  actions: { 'PUT /month-end/settings': "Changed ledger names or platforms' GSTINs" },
  rules: { month_end_settings: { noun: 'Month-end setting', needs: 'reports.read', name: (row) => String(row.key) } },
};
