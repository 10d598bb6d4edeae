import {
  Armchair,
  Bell,
  BookOpen,
  Building2,
  CalendarCheck,
  ChartColumn,
  ChefHat,
  CodeXml,
  CreditCard,
  FileSpreadsheet,
  Landmark,
  type LucideIcon,
  Mail,
  Printer,
  QrCode,
  ReceiptText,
  ShieldCheck,
  Users,
  WifiOff,
} from 'lucide-react';
import type { PictureName } from '../../../ui/site/pictures.ts';

interface Feature {
  icon: LucideIcon;
  title: string;
  text: string;
  benefits: string[];
}

export interface FeatureGroup {
  label: string;
  title: string;
  text: string;
  picture: PictureName;
  features: Feature[];
}

const core: FeatureGroup = {
  label: 'Core Features',
  title: 'What every service needs',
  text: 'The counter, the floor, the kitchen and the office all work from the same order, so nothing is written down twice.',
  picture: 'till',
  features: [
    {
      icon: ReceiptText,
      title: 'Point of Sale',
      text: 'Dine-in, takeaway and delivery, by touch or by keyboard.',
      benefits: [
        'Records cash, card, UPI and wallet',
        'Split payments, equal shares and tips',
        'Discounts, voids and refunds',
      ],
    },
    {
      icon: Armchair,
      title: 'Tables and Reservations',
      text: 'Every table by area, with its bill and its waiting time.',
      benefits: ['Add a round from any till', 'Move an order to another table', 'Keep a book of reservations'],
    },
    {
      icon: ChefHat,
      title: 'Kitchen Display',
      text: 'Tickets by station, on any tablet, phone or TV.',
      benefits: ['Colours show what is running late', 'Bump, undo and recall', 'An all-day count of each dish'],
    },
    {
      icon: BookOpen,
      title: 'Menu Management',
      text: 'From a single chai to a thali with a choice of breads.',
      benefits: ['Portions, options and combos', 'A price for each type of order', 'Sold out on every till at a tap'],
    },
    {
      icon: Users,
      title: 'Staff Management',
      text: 'Each person can do their own job, and no more.',
      benefits: ['Seven roles, and a PIN each', "Approvals by a manager's PIN", 'Revoke a lost device'],
    },
    {
      icon: ChartColumn,
      title: 'Dashboard and Reports',
      text: "Today's takings as they happen, and any period since.",
      benefits: [
        'Compared with the same day last week',
        'Best sellers and busy hours',
        'Sales by payment method and tax rate',
      ],
    },
  ],
};

const integrations: FeatureGroup = {
  label: 'Integrations',
  title: 'It works with what you have',
  text: 'Keep your UPI ID, your card machine and your spreadsheets. Pangat records what guests pay, and takes no share of it.',
  picture: 'payment',
  features: [
    {
      icon: QrCode,
      title: 'UPI Codes',
      text: 'A code for the exact amount, paid to your own UPI ID.',
      benefits: ['Shown on the till', 'No amount for the guest to type', 'Staff confirm that it arrived'],
    },
    {
      icon: FileSpreadsheet,
      title: 'Excel and CSV',
      text: 'Import a menu as it was saved, with no template to fill.',
      benefits: [
        'Columns are recognised for you',
        'A preview before anything changes',
        'Export, edit and import again',
      ],
    },
    {
      icon: Printer,
      title: 'Printing',
      text: 'Through the browser, to a printer that the device can use.',
      benefits: ['58 mm, 80 mm and A4', 'Tickets, bills and credit notes', 'Reprints are marked as duplicates'],
    },
    {
      icon: CodeXml,
      title: 'REST API',
      text: 'Connect your own website or accounts to the same records.',
      benefits: ['Menu, tables, orders and reports', 'An OpenAPI reference', 'Calls that are safe to retry'],
    },
    {
      icon: CreditCard,
      title: 'Razorpay and Stripe',
      text: "For your Pangat subscription, not for guests' bills.",
      benefits: ['Rupees or dollars', 'Card numbers are never stored', 'Every invoice as a PDF'],
    },
    {
      icon: Mail,
      title: 'Email',
      text: 'Account and billing mail, sent over SMTP.',
      benefits: ['Address checks and password resets', 'Word of a failed payment', 'Tried again if it cannot be sent'],
    },
  ],
};

const advanced: FeatureGroup = {
  label: 'Advanced',
  title: 'For the bad nights, and the audit',
  text: 'A dropped line, a second outlet or a letter from the tax office should be an ordinary day.',
  picture: 'day-close',
  features: [
    {
      icon: WifiOff,
      title: 'Offline Selling',
      text: 'A till that is open keeps selling when the connection drops.',
      benefits: [
        'Orders, payments, invoices and PINs',
        'Sent by itself when the line is back',
        'Conflicts go to a review list',
      ],
    },
    {
      icon: Landmark,
      title: 'GST Invoices',
      text: 'CGST, SGST, UTGST and VAT on alcohol, to the paisa.',
      benefits: ['Numbered with no gaps', 'Credit notes for refunds', 'Bills of supply for the composition scheme'],
    },
    {
      icon: CalendarCheck,
      title: 'Day Close',
      text: 'A report that never changes once the day is closed.',
      benefits: [
        'A 1 am bill counts in the evening before',
        'Lists unpaid orders and missing numbers',
        'Late sales become an addendum',
      ],
    },
    {
      icon: ShieldCheck,
      title: 'Tamper-Evident Books',
      text: 'Each payment, invoice and refund is chained to the last.',
      benefits: ['An invoice is never deleted', 'An altered record can be found', 'Each day close prints the proof'],
    },
    {
      icon: Building2,
      title: 'Outlets and Currencies',
      text: 'One menu and one team, across the outlets that your plan allows.',
      benefits: ['Separate books for each outlet', 'Switch outlets from the sidebar', 'INR, USD, EUR, GBP or CAD'],
    },
    {
      icon: Bell,
      title: 'Notifications',
      text: 'What needs your attention, in one list in the office.',
      benefits: ['An unread count in the sidebar', 'Each leads to what it is about', 'Shown only to those it concerns'],
    },
  ],
};

/** Only what the product does today belongs here. */
export const FEATURE_GROUPS = { core, integrations, advanced };
