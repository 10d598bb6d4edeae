import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { useCan } from '../../platform/office.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';
import { DaysView } from './days-view.tsx';
import { DishesView } from './dishes-view.tsx';
import { MarksView } from './marks-view.tsx';
import { PrepListView } from './prep-view.tsx';
import { PurchasingView } from './purchase-view.tsx';
import { StaffView } from './staffing-view.tsx';

const VIEWS = [
  { name: 'days', label: 'Sales', View: DaysView },
  { name: 'prep', label: 'Prep list', View: PrepListView, showsStock: true },
  { name: 'purchase', label: 'To buy', View: PurchasingView, showsStock: true },
  { name: 'staffing', label: 'Staffing', View: StaffView },
  { name: 'dishes', label: 'Dishes', View: DishesView },
  { name: 'holidays', label: 'Holidays', View: MarksView },
];

export function ForecastPage(): ReactElement {
  const params = useParams();
  // One segment may arrive under either name.
  const chosen = params.view ?? params.id ?? 'days';
  const seesStock = useCan('stock.read');
  const views = VIEWS.filter(({ showsStock }) => seesStock || !showsStock);
  const View = views.find(({ name }) => name === chosen)?.View;
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader title="Forecast" />
      <nav aria-label="Forecast" className={TAB_LIST_CLASS}>
        {views.map(({ name, label }) => (
          <Link
            key={name}
            ref={name === chosen ? (tab) => tab?.scrollIntoView({ block: 'nearest', inline: 'center' }) : undefined}
            to={`/forecast/${name}`}
            aria-current={name === chosen ? 'page' : undefined}
            className={tabClass(name === chosen)}
          >
            {label}
          </Link>
        ))}
      </nav>
      {View ? <View /> : <EmptyState icon={SearchX} title="There is no such page" />}
    </div>
  );
}
