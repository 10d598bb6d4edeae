import type { AuditSubject } from '../subject.ts';

export const forecast: AuditSubject = {
  actions: {
    'POST /analytics/marked-days': 'Marked a holiday or closure',
    'PUT /analytics/marked-days/:id': 'Changed a holiday or closure',
    'DELETE /analytics/marked-days/:id': 'Removed a holiday or closure',
    'POST /analytics/forecast/purchase/orders': 'Drafted orders from the forecast',
  },
  rules: { marked_days: { noun: 'Marked day', needs: 'reports.read' } },
};
