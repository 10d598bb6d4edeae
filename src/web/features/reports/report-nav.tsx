import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { REPORTS, type ReportId } from '../../../domain/reports/catalogue.ts';
import { useUser } from '../../platform/office.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { usePathTo } from './filters.ts';

export type View = ReportId | '' | 'expenses' | 'mailed';

const GROUPS: Record<string, [View, string][]> = {
  Sales: [
    ['', 'Overview'],
    ['day', 'By day'],
    ['month', 'By month'],
    ['hour', 'By hour'],
    ['heat-map', 'Heat map'],
    ['item', 'By item'],
    ['category', 'By category'],
    ['channel', 'By channel'],
    ['payment-method', 'By payment method'],
    ['waiter', 'By waiter'],
  ],
  More: [
    ['table-turns', 'Table turns'],
    ['kitchen-times', 'Kitchen times'],
    ['menu-engineering', 'Menu engineering'],
    ['repeat-guests', 'Repeat guests'],
    ['profit-and-loss', 'Profit and loss'],
    ['expenses', 'Expenses'],
    ['mailed', 'Mailed reports'],
  ],
};

export function useMayOpen(): (view: View) => boolean {
  const { permissions } = useUser();
  return (view) => permissions.includes(REPORTS[view as ReportId]?.needs ?? 'reports.read');
}

export function ReportNav({ view }: { view: View }): ReactElement {
  const [pathTo, navigate, mayOpen] = [usePathTo(), useNavigate(), useMayOpen()];
  const groups = Object.entries(GROUPS).map(([name, views]) => ({
    name,
    views: views.filter(([one]) => mayOpen(one)),
  }));
  return (
    <>
      <SelectField
        label="Report"
        className="md:hidden"
        value={view}
        onChange={({ target }) => navigate(pathTo(target.value))}
      >
        {groups.map(({ name, views }) => (
          <optgroup key={name} label={name}>
            {views.map(([one, label]) => (
              <option key={one} value={one}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      <nav aria-label="Choose a report" className="grid gap-1 rounded-card border bg-surface p-1.5 max-md:hidden">
        {groups.map(({ name, views }) => (
          <ul key={name} className="flex flex-wrap gap-0.5 not-first:border-t not-first:pt-1">
            {views.map(([one, label]) => (
              <li key={one}>
                <Link
                  to={pathTo(one)}
                  aria-current={one === view ? 'page' : undefined}
                  className={clsx(
                    'flex h-8 items-center rounded-control px-2.5 text-sm font-medium',
                    one === view ? 'bg-brand-soft text-on-brand-soft' : 'text-muted hover:bg-hover hover:text-ink',
                  )}
                >
                  {label}
                </Link>
              </li>
            ))}
          </ul>
        ))}
      </nav>
    </>
  );
}
