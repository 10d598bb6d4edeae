import { numberText } from '../../../../domain/purchasing/documents.ts';
import type { AuditSubject } from '../subject.ts';

export const purchasing: AuditSubject = {
  actions: {
    'POST /purchasing/suppliers': 'Added a supplier',
    'PUT /purchasing/suppliers/:id': 'Changed a supplier',
    'POST /purchasing/suppliers/:id/offers': "Set a supplier's price",
    'DELETE /purchasing/suppliers/:id/offers/:ingredientId': "Removed a supplier's price",
    'POST /purchasing/suppliers/:id/payments': 'Paid a supplier',
    'POST /purchasing/payments/:id/reverse': 'Took back a payment to a supplier',
    'POST /purchasing/orders': 'Drafted a purchase order',
    'PUT /purchasing/orders/:id': 'Changed a purchase order',
    'POST /purchasing/orders/:id/send': 'Sent a purchase order',
    'POST /purchasing/orders/:id/close': 'Closed a purchase order short',
    'POST /purchasing/orders/:id/cancel': 'Cancelled a purchase order',
    'POST /purchasing/suggestion/orders': 'Drafted the suggested orders',
    'POST /purchasing/deliveries': 'Received a delivery',
    'POST /purchasing/deliveries/:id/correct': 'Corrected a delivery',
    'POST /purchasing/deliveries/:id/returns': 'Returned goods to a supplier',
    'POST /purchasing/returns/:id/reverse': 'Took back a return',
    'POST /purchasing/bills': "Entered a supplier's bill",
    'POST /purchasing/bills/:id/reverse': "Took back a supplier's bill",
  },
  plumbing: ['supplier_prices'],
  rules: {
    suppliers: { noun: 'Supplier', needs: 'stock.read' },
    supplier_offers: {
      noun: "Supplier's price",
      needs: 'stock.read',
      only: ['ingredient_id', 'unit', 'price_minor'],
      incidental: true,
    },
    purchase_orders: {
      noun: 'Purchase order',
      needs: 'stock.read',
      only: ['status', 'revision', 'expected_on', 'note', 'mailed_to'],
      name: (row) => numberText('order', Number(row.number)),
    },
    supplier_deliveries: {
      noun: 'Delivery',
      needs: 'stock.read',
      only: ['reference', 'cost_minor', 'business_date', 'reversed_at'],
      name: (row) => numberText('delivery', Number(row.number)),
    },
    supplier_returns: {
      noun: 'Return',
      needs: 'stock.read',
      only: ['reason', 'reversed_at'],
      name: (row) => numberText('return', Number(row.number)),
    },
    supplier_bills: {
      noun: "Supplier's bill",
      needs: 'suppliers.pay',
      omit: ['lines', 'number_key'],
      name: (row) => String(row.number),
    },
    supplier_entries: {
      noun: "Supplier's account",
      needs: 'suppliers.pay',
      only: ['kind', 'reference', 'amount_minor', 'method', 'business_date', 'note'],
      incidental: true,
    },
  },
};
