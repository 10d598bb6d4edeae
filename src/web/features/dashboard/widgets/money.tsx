import type { ReactElement } from 'react';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../../domain/money/codec.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import { listCreditAccounts } from '../../../../protocol/routes/credit-accounts.ts';
import { compareOutlets } from '../../../../protocol/routes/outlet-comparison.ts';
import { listDues } from '../../../../protocol/routes/suppliers.ts';
import { useSettings } from '../../../platform/office.ts';
import { useData, useList } from '../../../platform/queries.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Money } from '../../../ui/money.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { counted } from '../../../ui/report/words.ts';
import { PACE, useDashboard, type WidgetProps } from '../dashboard.ts';
import { Figure, Live, Quiet, type Row, Rows } from './parts.tsx';
import { OfPeriod } from './trade.tsx';

function amountRow(name: string, major: number, currency: Currency, key = name): Row {
  return { key, name, value: <Amount major={major} currency={currency} /> };
}

export function Takings({ period, height }: WidgetProps): ReactElement {
  return (
    <OfPeriod period={period}>
      {({ net, total, refunds, discount_total: discounts, tips, drawers, currency }) => {
        const parts = {
          Sales: total,
          Refunds: refunds,
          'Cash difference': drawers.variance,
          Discounts: discounts,
          Tips: tips,
        };
        const rows = Object.entries(parts).map(([name, major]) => amountRow(name, major, currency));
        return (
          <>
            <Figure value={<Amount major={net} currency={currency} />}>With tax, after refunds</Figure>
            <Rows label="Takings" height={height} count={null} rows={rows} />
          </>
        );
      }}
    </OfPeriod>
  );
}

export function Tax({ period, height }: WidgetProps): ReactElement {
  return (
    <OfPeriod period={period}>
      {({ by_tax: taxes, imported, currency }) => {
        const owed = (tax: (typeof taxes)[number]): number => minorOf(tax.amount) - minorOf(tax.credited);
        const rows = taxes.map((tax) => {
          const name = `${tax.name} ${tax.rate}%`;
          return { key: name, name, value: <Money minor={owed(tax)} currency={currency} /> };
        });
        return (
          <>
            <Figure value={<Money minor={sumBy(taxes, owed)} currency={currency} />}>
              After credit notes{imported.orders > 0 && ', and without imported history'}
            </Figure>
            {rows.length > 0 && <Rows label="Tax" height={height} rows={rows} />}
          </>
        );
      }}
    </OfPeriod>
  );
}

interface DuesProps {
  label: string;
  noun: string;
  accounts: readonly { id: string; name: string; balance: number }[];
  overdueMinor?: number;
  height: number;
}

/** An advance to one is not set against a debt to another. */
function Dues({ label, noun, accounts, overdueMinor = 0, height }: DuesProps): ReactElement {
  const { currency_code: currency } = useSettings();
  const owing = accounts.filter(({ balance }) => balance > 0).sort((a, b) => b.balance - a.balance);
  if (owing.length === 0) return <Quiet>Nothing is owed.</Quiet>;
  const rows = owing.map(({ id, name, balance }) => amountRow(name, balance, currency, id));
  return (
    <>
      <Figure value={<Money minor={sumBy(owing, ({ balance }) => minorOf(balance))} currency={currency} />}>
        {counted(owing.length, noun)}
        {overdueMinor > 0 && (
          <Badge tone="danger">
            <Money minor={overdueMinor} currency={currency} /> overdue
          </Badge>
        )}
      </Figure>
      <Rows label={label} height={height} rows={rows} />
    </>
  );
}

export function SupplierDues({ height }: WidgetProps): ReactElement {
  return (
    <Live query={useList(listDues, {}, PACE.stock)}>
      {(dues) => (
        <Dues
          label="Owed to suppliers"
          noun="supplier"
          accounts={dues}
          overdueMinor={sumBy(dues, ({ overdue }) => minorOf(overdue))}
          height={height}
        />
      )}
    </Live>
  );
}

export function CustomerDues({ height }: WidgetProps): ReactElement {
  const { currency_code: currency } = useSettings();
  return (
    <Live query={useList(listCreditAccounts, {}, PACE.slow)}>
      {(all) => (
        <Dues
          label="Owed by customers"
          noun={all.every((one) => one.currency === currency) ? 'account' : `${currency} account`}
          accounts={all.filter((one) => one.currency === currency)}
          height={height}
        />
      )}
    </Live>
  );
}

export function Outlets({ period: { from, to, days }, height }: WidgetProps): ReactElement {
  const hasHistory = Boolean(useDashboard(days).data?.imported.orders);
  return (
    <Live query={useData(compareOutlets, { query: { from, to } }, PACE.slow)}>
      {({ currencies }) => (
        <>
          {hasHistory && <p className="text-xs text-muted">Without imported history</p>}
          <Rows
            label="Sales by outlet"
            height={height}
            rows={currencies.flatMap(({ currency, outlets }) =>
              outlets.map(({ id, name, orders, sales }) => ({
                key: `${currency} ${id}`,
                name,
                value: (
                  <>
                    {counted(orders, 'bill')} · <Amount major={sales} currency={currency} />
                  </>
                ),
                share: sales / (outlets[0]?.sales || 1),
              })),
            )}
          />
        </>
      )}
    </Live>
  );
}
