import type { AuditSubject } from '../subject.ts';

export const counts: AuditSubject = {
  actions: {
    'POST /inventory/counts': 'Started a stock count',
    'POST /inventory/counts/:id/recount': 'Asked for a recount',
    'POST /inventory/counts/:id/approve': 'Approved a stock count',
    'POST /inventory/counts/:id/discard': 'Discarded a stock count',
    'POST /inventory/waste': 'Recorded waste',
    'POST /inventory/waste/:id/undo': 'Undid waste',
  },
  // A count makes hundreds of these, each line says who counted it, and none changes stock.
  unwatched: ['PUT /inventory/counts/:id/lines'],
  uncopied: ['stock_count_lines'],
  rules: {
    stock_counts: { noun: 'Stock count', needs: 'stock.read', only: ['name', 'blind', 'status', 'revision'] },
    waste_entries: { noun: 'Waste', needs: 'stock.read', only: ['name', 'reason', 'note', 'undone_at'] },
  },
};
