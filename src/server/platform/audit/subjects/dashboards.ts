import type { AuditSubject } from '../subject.ts';

export const dashboards: AuditSubject = {
  // Arranging one's own screen changes nothing for anybody else.
  unwatched: ['PUT /dashboard/layout', 'DELETE /dashboard/layout'],
  plumbing: ['dashboard_layouts', 'month_totals'],
};
