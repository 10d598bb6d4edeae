import { type ReactElement, useState } from 'react';
import { addDays } from '../../../domain/outlet/business-date.ts';
import {
  downloadSupplierStatement,
  getSupplierStatement,
  reversePayment,
  type SupplierStatement,
} from '../../../protocol/routes/suppliers.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { useToday } from '../../platform/today.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { type DateRange, DateRangeFields, isBackwards } from '../../ui/report/date-range-fields.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { dotted, Entry, Sum } from './parts.tsx';
import { ReasonDialog } from './reason-dialog.tsx';

const DAYS_SHOWN = 30;
const VIEWS: Partial<Record<SupplierStatement['lines'][number]['kind'], string>> = {
  delivery: 'deliveries',
  bill: 'bills',
};

function Lines({ statement }: { statement: SupplierStatement }): ReactElement {
  const [wrongId, setWrongId] = useState<string | null>(null);
  return (
    <>
      <Entries label="Statement">
        <Entry
          title="Opening balance"
          detail={formatDate(statement.from)}
          figure={<Sum major={statement.opening_balance} />}
        />
        {statement.lines.map(
          ({ id, kind, record_id, description, date, staff_name, note, amount, balance, reversed, is_reversal }) => (
            <Entry
              key={id}
              to={VIEWS[kind] && `${VIEWS[kind]}/${record_id}`}
              title={<span className="font-normal">{description}</span>}
              badge={
                reversed ? (
                  <Badge>Reversed</Badge>
                ) : (
                  kind === 'payment' &&
                  !is_reversal && (
                    <Button size="sm" variant="ghost" className="link" onClick={() => setWrongId(record_id)}>
                      Take back
                    </Button>
                  )
                )
              }
              detail={dotted(formatDate(date), staff_name, note)}
              figure={
                <>
                  <Sum major={amount} />
                  <div className="text-xs font-normal text-muted">
                    <span className="sr-only">Then owed </span>
                    <Sum major={balance} />
                  </div>
                </>
              }
            />
          ),
        )}
        <Entry
          title="Closing balance"
          detail={formatDate(statement.to)}
          figure={<Sum major={statement.closing_balance} className="font-bold" />}
        />
      </Entries>
      {wrongId && (
        <ReasonDialog
          title="Take back this payment?"
          description="It is owed again. Both entries stay on the statement."
          reverse={(input) => api.call(reversePayment, { ...input, params: { id: wrongId } })}
          onClose={() => setWrongId(null)}
        />
      )}
    </>
  );
}

export function StatementCard({ id }: { id: string }): ReactElement {
  const today = useToday();
  const [range, setRange] = useState<DateRange>({ from: addDays(today, -DAYS_SHOWN), to: today });
  const enabled = !isBackwards(range);
  const query = useData(getSupplierStatement, { params: { id }, query: range }, { enabled });
  const downloads = (['pdf', 'csv'] as const).map((format) => (
    <DownloadButton
      key={format}
      open={() => api.open(downloadSupplierStatement, { params: { id }, query: { ...range, format } })}
    >
      {format.toUpperCase()}
    </DownloadButton>
  ));
  return (
    <Card flush title="Statement" actions={enabled && downloads}>
      <div className="grid grid-cols-2 gap-3 border-b px-4 py-3 sm:grid-cols-[12rem_12rem] sm:px-5">
        <DateRangeFields range={range} onChange={(end, date) => setRange({ ...range, [end]: date })} />
      </div>
      {enabled && (
        <Loaded query={query} skeleton={<SkeletonRows className="p-5" />}>
          {(statement) => <Lines statement={statement} />}
        </Loaded>
      )}
    </Card>
  );
}
