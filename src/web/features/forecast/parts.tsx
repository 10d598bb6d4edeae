import { TrendingUp } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import type { Currency } from '../../../domain/money/currency.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import type { HistoryView } from '../../../protocol/routes/forecast.ts';
import type { ApiError } from '../../platform/api.ts';
import { useCan } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { useToday } from '../../platform/today.ts';
import { AddOnOffer, needsAddOn } from '../../ui/add-on-offer.tsx';
import { trimMoney } from '../../ui/at-a-glance.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { type Loadable, Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { amountOf } from '../../ui/stock/amount-of.ts';

/** To three figures, since more would claim to know more. */
export function roughly(major: number, currency: Currency): string {
  return trimMoney(100 * Math.round(Number(major.toPrecision(3))), currency);
}

export function dishName({ name, portion }: { name: string; portion: string }): string {
  return portion ? `${name} (${portion})` : name;
}

interface ForeseenProps<Data> {
  query: Loadable<Data> & { error: ApiError | null };
  children: (data: Data) => ReactNode;
}

/** What every view says first: that the add-on is missing, or how far the history can be trusted. */
export function Foreseen<Data extends { history: HistoryView }>({
  query,
  children,
}: ForeseenProps<Data>): ReactElement {
  const [canBuy, canImport] = [useCan('billing.manage'), useCan('data.import')];
  if (needsAddOn(query.error)) return <AddOnOffer message={query.error.message} canBuy={canBuy} />;
  const toImport = canImport && (
    <Link to="/data" className={buttonClass({ size: 'sm' })}>
      Import past sales
    </Link>
  );
  return (
    <Loaded query={query}>
      {(data) =>
        data.history.state === 'none' ? (
          <Card>
            <EmptyState icon={TrendingUp} title="No forecast yet" description={data.history.note} action={toImport} />
          </Card>
        ) : (
          <>
            {data.history.note && (
              <Notice tone="warn" action={toImport}>
                {data.history.note}
              </Notice>
            )}
            {children(data)}
          </>
        )
      }
    </Loaded>
  );
}

/** One of the next 14 days, kept in the address. It starts at tomorrow. */
export function useDayChoice(): [date: string, field: ReactElement] {
  const [[search, change], today] = [useSearch(), useToday()];
  const options = Array.from({ length: 14 }, (_, ahead) => {
    const value = addDays(today, ahead);
    return { value, label: `${['Today, ', 'Tomorrow, '][ahead] ?? ''}${formatDate(value, 'dayInYear')}` };
  });
  const date = options.find(({ value }) => value === search.get('date'))?.value ?? addDays(today, 1);
  const choose = (value: string): void => change({ date: value });
  return [
    date,
    <SelectField
      key="day"
      label="Day"
      options={options}
      value={date}
      onChange={({ target }) => choose(target.value)}
    />,
  ];
}

export function Toolbar({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex flex-wrap items-end justify-between gap-3">{children}</div>;
}

export function WithoutRecipe({ names }: { names: readonly string[] }): ReactElement | null {
  if (names.length === 0) return null;
  const action = (
    <Link to="/recipes" className={buttonClass({ size: 'sm' })}>
      Go to Recipes
    </Link>
  );
  return (
    <Notice tone="neutral" action={action}>
      With no recipe, ingredients are left out for {names.slice(0, 3).join(', ')}
      {names.length > 3 && ` and ${names.length - 3} more`}.
    </Notice>
  );
}

/** A forecast of 12.3456 kg is 12.3 kg. */
export function aboutAmount(quantity: number, unit: string): string {
  return amountOf(quantity >= 100 ? Math.round(quantity) : Number(quantity.toPrecision(3)), unit);
}
