import type { AuditSubject } from '../subject.ts';

export const stock: AuditSubject = {
  plumbing: ['stock_days', 'stock_expiry_checks'],
  uncopied: ['stock_movements', 'stock_balances'],
  rules: {
    ingredients: { noun: 'Ingredient', needs: 'stock.read', omit: ['name_key', 'packs'] },
    stock_places: { noun: 'Storage place', needs: 'stock.read' },
  },
};
