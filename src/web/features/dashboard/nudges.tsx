import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../platform/office.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { counted } from '../../ui/report/words.ts';
import type { Dashboard } from './dashboard.ts';

export function Nudges({ dashboard }: { dashboard: Dashboard }): ReactElement {
  const canReview = useCan('review.resolve');
  const { open_reviews: reviews, other_currencies: others, imported, previous, from, to } = dashboard;
  const action = (path: string, label: string): ReactElement => (
    <Link to={path} className={buttonClass({ size: 'sm' })}>
      {label}
    </Link>
  );
  return (
    <>
      {canReview && reviews > 0 && (
        <Notice tone="warn" title={`${counted(reviews, 'item')} to review`} action={action('/review', 'Review now')}>
          A till or kitchen screen did something that needs a manager’s eye.
        </Notice>
      )}
      {imported.orders + previous.imported.orders > 0 && (
        <Notice>
          {imported.orders > 0
            ? `These ${dashboard.by_day.length} days include ${counted(imported.orders, 'bill')} imported from another till.`
            : 'The period before, which sales are compared with, includes bills imported from another till.'}
        </Notice>
      )}
      {others.length > 0 && (
        <Notice action={action(`/reports?from=${from}&to=${to}&currency=${others[0]}`, 'See them')}>
          Sales in {others.join(' and ')} are left out of these figures.
        </Notice>
      )}
    </>
  );
}
