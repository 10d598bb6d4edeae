import { useEffect, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { spread } from '../../../../domain/money/arithmetic.ts';
import { DOUBLE_TAP_MS } from '../controls/second-tap.ts';
import { useSale } from '../sale/use-sale.ts';
import { useSelling } from '../sale/use-selling.ts';
import { type Due, type Entry, readTender } from './tender.ts';

export const MAX_SHARES = 50;

interface Tendering {
  entry: Entry;
  enter: (change: Partial<Entry>) => void;
  /** How many equal shares the balance is still to be paid in. */
  shares: number;
  setShares: (shares: number) => void;
  due: Due;
  /** Just after a part payment, when another press is far likelier a bounce than the next guest. */
  resting: boolean;
  take: (change?: Partial<Entry>) => Promise<void>;
}

export function useTender(): Tendering {
  const { balanceMinor, currency } = useSale();
  const { pay } = useSelling();
  const [entry, setEntry] = useState<Entry>({ method: 'cash', amount: '', tip: '' });
  const [shares, setShares] = useState(1);
  // One id until it is used, so that the order itself refuses the same payment twice.
  const [paymentId, setPaymentId] = useState(() => uuid());
  const [resting, setResting] = useState(false);
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(() => setResting(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [resting]);

  const [dueMinor = 0] = spread(Math.max(0, balanceMinor), new Array<number>(shares).fill(1));
  const due = { dueMinor, balanceMinor, currency };

  async function take(change: Partial<Entry> = {}): Promise<void> {
    const { tender } = readTender({ ...entry, ...change }, due);
    if (!tender || resting || !(await pay({ id: paymentId, ...tender }))) return;
    setPaymentId(uuid());
    setEntry({ method: entry.method, amount: '', tip: '' });
    setShares(Math.max(1, shares - 1));
    setResting(true);
  }

  return { entry, enter: (change) => setEntry({ ...entry, ...change }), shares, setShares, due, resting, take };
}
