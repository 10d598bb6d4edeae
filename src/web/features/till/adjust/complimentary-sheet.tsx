import type { ReactElement } from 'react';
import { useDiscountTarget } from './discount-target.ts';
import { ReasonSheet } from './reason-sheet.tsx';

export function ComplimentarySheet({ lineId }: { lineId: string | null }): ReactElement {
  const target = useDiscountTarget(lineId);
  return (
    <ReasonSheet
      title={`Complimentary: ${target.name}`}
      description={target.warning}
      usual={['Celebration', 'Complaint', 'Owner’s guest', 'Staff meal']}
      confirmLabel="Make complimentary"
      onReason={(reason) => target.set({ kind: 'complimentary', reason })}
    />
  );
}
