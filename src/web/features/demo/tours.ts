import { Armchair, type LucideIcon, ReceiptText, Smartphone } from 'lucide-react';
import type { PictureName } from '../../ui/site/pictures.ts';

export interface Tour {
  id: 'pos' | 'table' | 'mobile';
  name: string;
  icon: LucideIcon;
  description: string;
  features: string[];
  picture: PictureName;
  thingsToTry: string[];
  path: string;
  /** As `window.open` takes it. A phone's layout needs a window of a phone's size. */
  shape?: string;
}

export const TOURS: readonly [Tour, ...Tour[]] = [
  {
    id: 'pos',
    name: 'POS System',
    icon: ReceiptText,
    description: 'The till, from the first order to the printed bill.',
    features: [
      'Cash, card, UPI and wallet',
      'GST invoices with no gaps',
      'Tickets for the kitchen',
      'Sells when the line drops',
    ],
    picture: 'till',
    thingsToTry: [
      'Tap a few dishes, or type a short code such as BC.',
      'Take the payment, and look at its tax invoice.',
      'Open the office from the owner’s menu, for reports on 90 days of sales.',
    ],
    path: '/pos',
  },
  {
    id: 'table',
    name: 'Table Management',
    icon: Armchair,
    description: 'Every table in every room, and how each one stands.',
    features: [
      'A floor plan that you draw',
      'Time seated and amount owed',
      'Joined tables and sections',
      'No double bookings',
    ],
    picture: 'floor',
    thingsToTry: [
      'See which tables are seated in the hall, the terrace and the bar.',
      'Edit the plan, and drag a table to a new place.',
      'Book one for tonight, under Reservations.',
    ],
    path: '/floor',
  },
  {
    id: 'mobile',
    name: 'Mobile Ordering',
    icon: Smartphone,
    description: 'Waiters order at the table, on the phones that they have.',
    features: [
      'Runs in a phone’s browser',
      'Portions, options and notes',
      'Straight to the kitchen',
      'A PIN for each waiter',
    ],
    picture: 'phone',
    thingsToTry: [
      'Pick a table. On a computer, this demo opens at the size of a phone.',
      'Add a curry, and choose its portion and spice.',
      'Send the round, and find its ticket on the kitchen display.',
    ],
    path: '/pos',
    shape: 'popup,width=400,height=800',
  },
];
