import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getMenuStanding } from '../../../protocol/routes/outlet-menus.ts';
import { useCan, useSettings, useUser } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { Notice } from '../../ui/notice.tsx';
import { counted } from '../../ui/report/words.ts';

/** Says that this outlet is closed, or is charging another currency's figures. */
export function OutletBanner(): ReactElement | null {
  const { outlet_id: id, name, closed_at: closedAt, currency_code: currency } = useSettings();
  const { outlets, role } = useUser();
  const [canPrice, canOpen] = [useCan('menu.manage'), useCan('reports.read')];
  // An owner sees every outlet, so one alone is the master's. A manager's only outlet may not be.
  const mayBeAbroad = outlets.length > 1 || role !== 'owner';
  const standing = useData(
    getMenuStanding,
    {},
    { enabled: canPrice && canOpen && mayBeAbroad, staleTime: 60_000 },
  ).data;
  const unset = standing?.outlets.find((one) => one.id === id)?.prices_not_set ?? 0;
  if (!closedAt && unset === 0) return null;
  return (
    <Notice banner tone="warn" className="print:hidden">
      {closedAt
        ? `${name} is closed. Its books can be read, and it takes no orders.`
        : `${name} has ${counted(unset, 'price')} not set in ${currency}.`}{' '}
      {canOpen && (
        <Link
          to={closedAt ? '/outlets' : `/outlets/menu?outlets=${id}&show=unset`}
          className="font-semibold underline underline-offset-3"
        >
          {closedAt ? 'See all outlets' : 'Set them'}
        </Link>
      )}
    </Notice>
  );
}
