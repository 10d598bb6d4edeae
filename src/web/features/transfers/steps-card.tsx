import type { ReactElement } from 'react';
import type { TransferView } from '../../../protocol/routes/transfers.ts';
import { useSettings } from '../../platform/office.ts';
import { Card } from '../../ui/card.tsx';
import { formatInstant } from '../../ui/report/dates.ts';

const DONE = {
  request: 'Requested',
  send: 'Sent',
  decline: 'Declined',
  cancel: 'Cancelled',
  recall: 'Taken back',
  receive: 'Received',
  correct: 'Corrected',
  settle: 'Settled',
};

export function StepsCard({ steps }: Pick<TransferView, 'steps'>): ReactElement {
  const { time_zone } = useSettings();
  return (
    <Card title="History">
      <ol className="grid grid-cols-1 gap-3 wrap-anywhere">
        {steps.map(({ step, at, by, note }) => (
          <li key={step + at}>
            <span className="font-medium">{DONE[step]}</span> by {by}
            <span className="block text-sm text-muted">{formatInstant(at, time_zone)}</span>
            {note && <q>{note}</q>}
          </li>
        ))}
      </ol>
    </Card>
  );
}
