import type { AuditSubject } from '../subject.ts';

export const salesFacts: AuditSubject = {
  plumbing: ['sales_backlog', 'sales_entries', 'sales_sources', 'sales_sums'],
};
