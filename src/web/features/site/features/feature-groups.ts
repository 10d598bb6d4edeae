import {
  Armchair,
  Banknote,
  Bell,
  Bike,
  BookCheck,
  BookOpen,
  Boxes,
  Building2,
  CalendarCheck,
  CalendarClock,
  ChartColumn,
  ChefHat,
  ClipboardList,
  Clock,
  CodeXml,
  ConciergeBell,
  Contact,
  CookingPot,
  CreditCard,
  FileSpreadsheet,
  FolderSync,
  Gift,
  Globe,
  Landmark,
  LayoutDashboard,
  LockKeyhole,
  type LucideIcon,
  Mail,
  Megaphone,
  NotebookPen,
  Printer,
  QrCode,
  ReceiptText,
  Scale,
  ScanLine,
  ScanSearch,
  ScrollText,
  Server,
  ShieldCheck,
  ShoppingBag,
  ShoppingCart,
  Smartphone,
  Split,
  Store,
  TicketPercent,
  TrendingUp,
  Trophy,
  Truck,
  Users,
  Wallet,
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
      text: 'Dine-in, takeaway and delivery, in English or Hindi.',
      benefits: [
        'Records cash, card, UPI and wallet',
        'Split payments, equal shares and tips',
        'Discounts, voids and refunds',
      ],
    },
    {
      icon: Split,
      title: 'Hard Bills',
      text: 'Seats, courses and bar tabs, moved or merged as guests do.',
      benefits: ['Split by seat, dish or share', 'Food apart from liquor', 'A company’s GSTIN, even after paying'],
    },
    {
      icon: Banknote,
      title: 'Cash Drawer',
      text: 'From the morning’s float to the night’s count.',
      benefits: ['Petty cash with its reason', 'A blind count, note by note', 'X and Z reports'],
    },
    {
      icon: NotebookPen,
      title: 'Credit Accounts',
      text: 'A khata for the office next door.',
      benefits: ['A limit for each account', 'Part payments', 'Statements on paper or as PDF'],
    },
    {
      icon: Armchair,
      title: 'Floor Plan',
      text: 'Your own room, with each table’s time, bill and next booking.',
      benefits: ['Drawn by dragging, on any screen', 'Join tables, or move an order', 'A section for each waiter'],
    },
    {
      icon: CalendarClock,
      title: 'Reservations and Waitlist',
      text: 'A timeline of the evening, with the best free table suggested.',
      benefits: ['Hours, turn times and pacing', 'Each guest’s notes and visits', 'Waits quoted from real turns'],
    },
    {
      icon: Globe,
      title: 'Online Booking',
      text: 'A page of your own, which offers only times that are free.',
      benefits: ['A confirmation and a reminder', 'A file for the guest’s calendar', 'A link to cancel'],
    },
    {
      icon: ScanLine,
      title: 'Table QR Ordering',
      text: 'Guests order from their own phones, with no app or account.',
      benefits: [
        'Several guests add to one bill',
        'Call the waiter, or pay a share',
        'Printed cards that you can revoke',
      ],
    },
    {
      icon: ShoppingBag,
      title: 'Your Own Storefront',
      text: 'Takeaway and delivery, for now or for a slot.',
      benefits: [
        'Hours, zones, fees and minimums',
        'A pause switch, and a cap on each slot',
        'Live tracking and feedback',
      ],
    },
    {
      icon: Bike,
      title: 'Own Delivery',
      text: 'Your riders, each with a screen on their own phone.',
      benefits: ['Assigned from the till', 'Cash or UPI at the door', 'The cash that each rider owes'],
    },
    {
      icon: ChefHat,
      title: 'Kitchen Display',
      text: 'Tickets by station, on any tablet, phone or TV.',
      benefits: ['Colours show what is running late', 'Bump, undo and recall', 'An all-day count of each dish'],
    },
    {
      icon: ConciergeBell,
      title: 'The Pass and Tokens',
      text: 'Whole orders for the expediter, and numbers for waiting guests.',
      benefits: [
        'What is ready, and what is awaited',
        'A token screen for takeaway',
        'Preparation times by dish and hour',
      ],
    },
    {
      icon: BookOpen,
      title: 'Menu Management',
      text: 'From a single chai to a thali with a choice of breads.',
      benefits: [
        'Portions, options and combos',
        'Happy hours and weighed items',
        'Portions that count down to sold out',
      ],
    },
    {
      icon: Boxes,
      title: 'Stock',
      text: 'Every gram in and out, and what it is worth on any date.',
      benefits: ['Tins, bottles and pegs', 'Par levels and storage places', 'Batches, with a warning before expiry'],
    },
    {
      icon: CookingPot,
      title: 'Recipes and Food Cost',
      text: 'Each sale takes its ingredients, on any channel.',
      benefits: [
        'Cost and margin for each dish',
        'Gravies and batters made in batches',
        'Sold out when an ingredient runs out',
      ],
    },
    {
      icon: ShoppingCart,
      title: 'Purchasing',
      text: 'From a suggested order to the supplier’s statement.',
      benefits: ['Orders by mail or as PDF', 'Part deliveries, returns and dues', 'A warning when a price rises'],
    },
    {
      icon: ClipboardList,
      title: 'Counts and Waste',
      text: 'Count on a phone while the restaurant trades.',
      benefits: ['Shortages in money, liquor in pegs', 'Waste with its reason', 'Expected use against actual'],
    },
    {
      icon: Contact,
      title: 'Customers',
      text: 'One record for each phone number, however it is typed.',
      benefits: ['Visits, spend and favourites', 'Allergies shown at the till', 'Export or erase on request'],
    },
    {
      icon: TicketPercent,
      title: 'Points and Coupons',
      text: 'Reasons to come back, on rules that you set.',
      benefits: ['Tiers and expiry', 'Coupons with conditions and limits', 'A refund takes its points back'],
    },
    {
      icon: Gift,
      title: 'Gift Cards and Wallets',
      text: 'Money paid ahead, to spend at your outlets.',
      benefits: ['Sold and topped up at the till', 'Never spent twice', 'A ledger for each balance'],
    },
    {
      icon: Users,
      title: 'Staff Management',
      text: 'Each person can do their own job, and no more.',
      benefits: ['Seven roles, and any of your own', 'A PIN and a discount limit each', 'Profiles and bank accounts'],
    },
    {
      icon: Clock,
      title: 'Hours and Rota',
      text: 'Staff clock in at the till, with a PIN and one tap.',
      benefits: ['Breaks and overnight shifts', 'A week’s rota, with its cost', 'Leave, and corrections with a trace'],
    },
    {
      icon: Wallet,
      title: 'Pay and Tips',
      text: 'From hours worked to a file for the bank. Statutory payroll is not included.',
      benefits: ['Tips pooled by hours or points', 'Advances taken from wages', 'A pay sheet as CSV'],
    },
    {
      icon: Trophy,
      title: 'Staff Performance',
      text: 'Who sells, who turns tables and who is on time.',
      benefits: ['Sales, covers and average bill', 'Voids and discounts by person', 'Labour as a share of sales'],
    },
    {
      icon: LayoutDashboard,
      title: 'Your Own Dashboard',
      text: 'Today’s takings as they happen, arranged as you like.',
      benefits: ['Widgets to add, drag and resize', 'A default for each role', 'Compared with the same day last week'],
    },
    {
      icon: ChartColumn,
      title: 'Reports',
      text: 'From any figure down to the bills behind it.',
      benefits: [
        'Menu engineering, and a profit and loss',
        'Busy hours, table turns and repeat guests',
        'CSV, Excel and PDF, or by mail',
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
      icon: Smartphone,
      title: 'Online Payments',
      text: 'Into your own Razorpay or Stripe account.',
      benefits: [
        'UPI, cards and wallets with Razorpay',
        'A Razorpay QR that confirms itself',
        'Refunds go back the way they came',
      ],
    },
    {
      icon: Store,
      title: 'Delivery Apps',
      text: 'Swiggy and Zomato through UrbanPiper, and Uber Eats, once they give you API access.',
      benefits: ['Orders ring on the till', 'Menu, prices and sold-out pushed', 'Quick entry by hand without it'],
    },
    {
      icon: Scale,
      title: 'Payout Check',
      text: 'A delivery app’s settlement sheet, matched to your orders.',
      benefits: ['Commission and deductions', 'What is missing or short-paid', 'Claims for cancelled food'],
    },
    {
      icon: FileSpreadsheet,
      title: 'Excel and CSV',
      text: 'Import menus, ingredients, recipes and suppliers as they were saved.',
      benefits: [
        'Columns are recognised for you',
        'A preview before anything changes',
        'Export, edit and import again',
      ],
    },
    {
      icon: FolderSync,
      title: 'Moving In and Out',
      text: 'Bring your old till’s sales, and take everything with you.',
      benefits: ['Sales history and customers', 'A preview, and an undo for sales', 'One zip of all that you own'],
    },
    {
      icon: Printer,
      title: 'Printing',
      text: 'ESC/POS printers on the network or on USB, or the browser’s own.',
      benefits: ['Tickets routed by station', '₹, Hindi and Kannada on paper', 'A fallback when a printer fails'],
    },
    {
      icon: CodeXml,
      title: 'API and Webhooks',
      text: 'Connect your own website or accounts to the same records.',
      benefits: ['Keys that do only what you allow', 'Signed webhooks, with retries', 'An OpenAPI reference'],
    },
    {
      icon: CreditCard,
      title: 'Subscription Billing',
      text: 'Pay for Pangat through Razorpay or Stripe.',
      benefits: ['Rupees or dollars', 'Card numbers are never stored', 'Every invoice as a PDF'],
    },
    {
      icon: Mail,
      title: 'Email and SMS',
      text: 'Mail over SMTP, and texts through Twilio where it is set up.',
      benefits: [
        'Bills by mail, text or link',
        'Booking confirmations and reminders',
        'Password resets and billing alerts',
      ],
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
      text: 'The till installs as an app, and starts and sells with no connection.',
      benefits: [
        'Orders, payments, invoices and PINs',
        'Sent by itself when the line is back',
        'Conflicts put right in one tap',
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
      text: 'A report that stays on record as it was closed.',
      benefits: [
        'A 1 am bill counts in the evening before',
        'Lists unpaid orders and missing numbers',
        'Late sales become an addendum',
      ],
    },
    {
      icon: BookCheck,
      title: 'Month End',
      text: 'One download for your accountant.',
      benefits: [
        'GSTR-1 tables and a GSTR-3B summary',
        'Tally vouchers and a journal',
        'Reconciled with the day closes',
      ],
    },
    {
      icon: TrendingUp,
      title: 'Forecast',
      text: 'The next 14 days, with a range and its own past error.',
      benefits: ['Tomorrow’s prep list', 'A suggested purchase order', 'Holidays and closures that you mark'],
    },
    {
      icon: ScanSearch,
      title: 'Leakage',
      text: 'Voids, discounts, reprints and short cash, by person.',
      benefits: ['Each against their peers', 'Bills changed after printing', 'A link to the evidence'],
    },
    {
      icon: ShieldCheck,
      title: 'Tamper-Evident Books',
      text: 'Each payment, invoice and refund is chained to the last.',
      benefits: ['An invoice is never deleted', 'An altered record can be found', 'Each day close prints the proof'],
    },
    {
      icon: Building2,
      title: 'Chains',
      text: 'Each outlet has its own books, clock, GSTIN and currency: INR, USD, EUR, GBP or CAD.',
      benefits: [
        'One menu, with each outlet’s prices',
        'Price changes on a date that you set',
        'Outlets compared side by side',
      ],
    },
    {
      icon: Truck,
      title: 'Central Kitchen',
      text: 'Outlets ask, the kitchen sends, and both sides confirm.',
      benefits: ['Requests from par levels', 'A delivery note for the van', 'Shortfalls recorded, with their value'],
    },
    {
      icon: Bell,
      title: 'Notifications',
      text: 'What needs your attention, in the office or by mail, text or push.',
      benefits: ['Each person chooses their own', 'Bookings, refunds and short cash', 'A summary when the day closes'],
    },
    {
      icon: Megaphone,
      title: 'Segments and Messages',
      text: 'Write to regulars, lapsed guests and those with a birthday.',
      benefits: ['Only with their consent', 'By mail or text', 'A link to stop in each one'],
    },
    {
      icon: LockKeyhole,
      title: 'Account Security',
      text: 'A stolen password, or a till left open, is not enough.',
      benefits: ['Two-factor sign-in', 'Idle screens lock themselves', 'Login history, and sessions to end'],
    },
    {
      icon: ScrollText,
      title: 'Audit Log',
      text: 'Who changed what, when, and from which device.',
      benefits: ['Before and after', 'Searchable, and kept three years', 'Exports as CSV'],
    },
    {
      icon: Server,
      title: 'A Server on Site',
      text: 'Run Pangat on a computer in the restaurant.',
      benefits: ['Kitchen screens need no internet', 'HTTPS with one flag', 'The same till and office'],
    },
  ],
};

/** Only what the product does today belongs here. */
export const FEATURE_GROUPS = { core, integrations, advanced };
