import { CircleCheck, ClipboardPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { getForecastPurchase, orderForecastPurchase, type PurchaseView } from '../../../protocol/routes/forecast.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useAction, useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries, Entry } from '../../ui/entries.tsx';
import { formatRange } from '../../ui/report/dates.ts';
import { counted } from '../../ui/report/words.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { amountOf } from '../../ui/stock/amount-of.ts';
import { toast } from '../../ui/toast.tsx';
import { aboutAmount, Foreseen, roughly, Toolbar, WithoutRecipe } from './parts.tsx';

const COVERS = [1, 2, 3, 5, 7, 14];
const USUAL_COVER = 3;

function Supplier({ supplier_name, lines, total }: PurchaseView['suppliers'][number]): ReactElement {
  const about = `About ${roughly(total, useSettings().currency_code)}`;
  const title = supplier_name ?? 'No supplier';
  return (
    <Card flush title={title} description={supplier_name ? about : 'These are not drafted. Buy or make them yourself.'}>
      <Entries label={title}>
        {lines.map(({ item_id, name, quantity, unit, stock_unit, forecast_use, on_hand, on_order, par }) => {
          const reasons = Object.entries({ 'to cook': forecast_use, par, 'in stock': on_hand, 'on order': on_order })
            .filter(([what, amount]) => amount > 0 || what === 'in stock')
            .map(([what, amount]) => `${aboutAmount(amount, stock_unit)} ${what}`);
          return <Entry key={item_id} title={name} detail={reasons.join(' · ')} figure={amountOf(quantity, unit)} />;
        })}
      </Entries>
    </Card>
  );
}

export function PurchasingView(): ReactElement {
  const [[search, change], canManage, navigate] = [useSearch(), useCan('purchasing.manage'), useNavigate()];
  const days = COVERS.find((count) => String(count) === search.get('days')) ?? USUAL_COVER;
  const query = useData(getForecastPurchase, { query: { days } });
  const draft = useAction(orderForecastPurchase, {
    onSuccess: ({ orders }) => {
      toast.success(`Drafted ${orders.map(({ number }) => number).join(', ')}`);
      void navigate(`/purchasing/orders${orders.length === 1 ? `/${orders[0]?.id}` : ''}`);
    },
    onError: ({ message }) => toast.error(message),
  });
  const shown = query.data?.history.state === 'none' ? undefined : query.data;
  const ids = shown?.suppliers.flatMap(({ supplier_id }) => supplier_id ?? []) ?? [];
  return (
    <>
      <Toolbar>
        <SelectField
          label="Buy for"
          options={COVERS.map((count) => ({ value: String(count), label: counted(count, 'day') }))}
          value={days}
          onChange={({ target }) => change({ days: target.value })}
        />
        {canManage && ids.length > 0 && (
          <Button
            variant="primary"
            icon={ClipboardPlus}
            busy={draft.isPending}
            onClick={() => draft.mutate({ body: { days, supplier_ids: ids } })}
          >
            {ids.length === 1 ? 'Draft the order' : `Draft ${ids.length} orders`}
          </Button>
        )}
      </Toolbar>
      <Foreseen query={query}>
        {({ from, to, suppliers, without_recipe }) => (
          <>
            <p className="text-muted">Enough to cook for {formatRange(from, to)} and still be at par levels.</p>
            <WithoutRecipe names={without_recipe} />
            {suppliers.length === 0 && (
              <EmptyState icon={CircleCheck} title="Nothing to buy" description="It is all in stock or on order." />
            )}
            <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
              {suppliers.map((group) => (
                <Supplier key={group.supplier_id} {...group} />
              ))}
            </div>
          </>
        )}
      </Foreseen>
    </>
  );
}
