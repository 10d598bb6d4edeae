import type { AuditSubject } from '../subject.ts';

export const transfers: AuditSubject = {
  actions: {
    'POST /inventory/transfers': 'Sent stock to another outlet',
    'POST /inventory/transfers/requests': 'Asked another outlet for stock',
    'POST /inventory/transfers/:id/send': 'Sent the stock that was requested',
    'POST /inventory/transfers/:id/decline': 'Declined a request for stock',
    'POST /inventory/transfers/:id/cancel': 'Cancelled a request for stock',
    'POST /inventory/transfers/:id/recall': 'Took back a transfer',
    'POST /inventory/transfers/:id/receive': 'Received a transfer',
    'POST /inventory/transfers/:id/correct': 'Corrected what a transfer brought',
    'POST /inventory/transfers/:id/settle': "Settled a transfer's difference",
    'POST /inventory/items/import': 'Imported ingredients',
    'POST /inventory/opening-stock/import': 'Imported opening stock',
    'POST /recipes/import': 'Imported recipes',
    'POST /purchasing/suppliers/import': 'Imported suppliers',
  },
  rules: {
    transfers: { noun: 'Transfer', needs: 'stock.read', omit: ['steps'], name: (row) => `TR-${row.number}` },
  },
};
