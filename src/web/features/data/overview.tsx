import { BookOpen, Boxes, ChevronRight, Contact, type LucideIcon, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Permission } from '../../../domain/staff/permissions.ts';
import { useUser } from '../../platform/office.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { ExportCard } from './export-card.tsx';
import { PastImports } from './past-imports.tsx';

interface Way {
  to: string;
  title: string;
  description: string;
  icon: LucideIcon;
  needs: Permission;
}

/** The menu is first, because sales that give only an item's code need it. */
const WAYS_IN: readonly Way[] = [
  {
    ...{ to: '/menu?import', title: 'Menu', icon: BookOpen, needs: 'menu.manage' },
    description: 'Dishes and prices. Do this first, so that past sales find their dishes.',
  },
  {
    ...{ to: '/data/sales', title: 'Sales history', icon: ReceiptText, needs: 'data.import' },
    description: "Your old till's item-wise export, for reports that go back further.",
  },
  {
    ...{ to: '/data/customers', title: 'Customers', icon: Contact, needs: 'customers.manage' },
    description: 'Phone numbers, names, birthdays and addresses.',
  },
  {
    ...{ to: '/stock-import', title: 'Stock', icon: Boxes, needs: 'stock.manage' },
    description: 'Ingredients, recipes, suppliers and opening stock.',
  },
];

function WayIn({ to, title, description, icon: Icon }: Way): ReactElement {
  return (
    <Link to={to} className="flex items-center gap-3 rounded-card border bg-surface p-4 shadow-card hover:border-brand">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-brand-soft text-brand">
        <Icon aria-hidden className="size-5" />
      </span>
      <span className="min-w-0 grow">
        <span className="block font-semibold">{title}</span>
        <span className="block text-sm text-muted">{description}</span>
      </span>
      <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
    </Link>
  );
}

export function Overview(): ReactElement {
  const { permissions } = useUser();
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Import and export"
        description="Bring what you have from another till or a spreadsheet. You see a preview before anything is saved."
      />
      <nav aria-label="What to import" className="grid grid-cols-1 gap-3 md:grid-cols-2">
        {WAYS_IN.filter(({ needs }) => permissions.includes(needs)).map((way) => (
          <WayIn key={way.to} {...way} />
        ))}
      </nav>
      {permissions.includes('data.export') && <ExportCard />}
      <PastImports />
    </div>
  );
}
