import type { Migration } from './migration.ts';

export const paymentMethods: Migration = {
  name: '0004-payment-methods',
  statements: () => [],
};
