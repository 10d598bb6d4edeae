import type { ReactElement } from 'react';
import type { Currency } from '../../../domain/money/currency.ts';
import { Notice } from '../../ui/notice.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { counted } from '../../ui/report/words.ts';

interface ImportedNoticeProps {
  imported: { orders: number; total: number };
  currency: Currency;
}

export function ImportedNotice({ imported: { orders, total }, currency }: ImportedNoticeProps): ReactElement | null {
  if (orders === 0) return null;
  return (
    <Notice>
      Of the sales on these dates, <Amount major={total} currency={currency} /> in {counted(orders, 'order')} is history
      imported from another till. It is in no day close or tax return.
    </Notice>
  );
}
