import type { NewPaymentMethod } from '../../../../protocol/routes/payment-methods.ts';

/**
 * The part of saving a card in which a gateway draws over the page. It runs once our dialog has closed, since an open
 * dialog keeps the keyboard and the mouse to itself. Null means that the owner gave up.
 */
export type BankStep = () => Promise<NewPaymentMethod | null>;
