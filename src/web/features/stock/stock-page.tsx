import type { ReactElement } from 'react';
import { Navigate, NavLink, useParams } from 'react-router';
import { PageHeader } from '../../ui/page-header.tsx';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';
import { ExpiringView } from './expiring-view.tsx';
import { IngredientDetail } from './ingredient-detail.tsx';
import { IngredientsView } from './ingredients-view.tsx';
import { PlacesView } from './places-view.tsx';
import { StockActions } from './stock-actions.tsx';
import { ValuationView } from './valuation-view.tsx';

const VIEWS = [
  { id: undefined, label: 'On hand', View: IngredientsView },
  { id: 'expiring', label: 'Expiring', View: ExpiringView },
  { id: 'places', label: 'Places', View: PlacesView },
  { id: 'valuation', label: 'Valuation', View: ValuationView },
];

export function StockPage(): ReactElement {
  const { view, id } = useParams();
  if (view === 'items' && id) return <IngredientDetail key={id} id={id} />;
  const View = VIEWS.find((each) => each.id === view)?.View;
  if (!View) return <Navigate to="/stock" replace />;
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader title="Stock" actions={<StockActions />} />
      <nav aria-label="Stock" className={TAB_LIST_CLASS}>
        {VIEWS.map((each) => (
          <NavLink
            key={each.label}
            to={each.id ? `/stock/${each.id}` : '/stock'}
            end
            className={tabClass(each.id === view)}
          >
            {each.label}
          </NavLink>
        ))}
      </nav>
      <View />
    </div>
  );
}
