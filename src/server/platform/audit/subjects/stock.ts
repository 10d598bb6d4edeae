import type { AuditSubject } from '../subject.ts';

export const stock: AuditSubject = {
  actions: {
    'POST /inventory/items': 'Added an ingredient',
    'PUT /inventory/items/:id': 'Changed an ingredient',
    'POST /inventory/items/:id/opening': 'Entered opening stock',
    'POST /inventory/items/:id/revaluations': "Changed an ingredient's cost",
    'POST /inventory/places': 'Added a storage place',
    'PUT /inventory/places/:id': 'Changed a storage place',
    'POST /inventory/moves': 'Moved stock between places',
  },
  plumbing: ['stock_days', 'stock_expiry_checks'],
  uncopied: ['stock_movements', 'stock_balances'],
  rules: {
    ingredients: { noun: 'Ingredient', needs: 'stock.read', omit: ['name_key', 'packs'] },
    stock_places: { noun: 'Storage place', needs: 'stock.read' },
  },
};
