import { CalendarHeart, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { listMarkedDays, type MarkView, unmarkDays } from '../../../protocol/routes/forecast.ts';
import { useCan } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { api } from '../../platform/session.ts';
import { useToday } from '../../platform/today.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries, Entry } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatRange } from '../../ui/report/dates.ts';
import { MarkDialog } from './mark-dialog.tsx';
import { Toolbar } from './parts.tsx';

function detailOf({ from, to, kind, change_percent: change }: MarkView): string {
  const given = change !== null && `${Math.abs(change)}% ${change < 0 ? 'quieter' : 'busier'}`;
  return `${formatRange(from, to)} · ${kind === 'closed' ? 'Closed' : given || 'Effect is learnt'}`;
}

export function MarksView(): ReactElement {
  const [query, canManage, today] = [useList(listMarkedDays), useCan('settings.manage'), useToday()];
  const [editing, setEditing] = useState<{ mark?: MarkView } | null>(null);
  const [removing, setRemoving] = useState<MarkView | null>(null);

  const list = (title: string, marks: MarkView[]): ReactElement | false =>
    marks.length > 0 && (
      <Card flush title={title}>
        <Entries label={title}>
          {marks.map((mark) => (
            <Entry
              key={mark.id}
              title={mark.name}
              detail={detailOf(mark)}
              action={
                canManage && (
                  <>
                    <IconButton label={`Change ${mark.name}`} icon={Pencil} onClick={() => setEditing({ mark })} />
                    <IconButton label={`Remove ${mark.name}`} icon={Trash2} onClick={() => setRemoving(mark)} />
                  </>
                )
              }
            />
          ))}
        </Entries>
      </Card>
    );

  return (
    <>
      <Toolbar>
        <p className="max-w-prose text-muted">
          Mark past holidays too, and the forecast learns from them. It finds a weekly closing day by itself. A mark
          changes only the forecast, not bookings or online orders.
        </p>
        {canManage && (
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Mark a day
          </Button>
        )}
      </Toolbar>
      <Loaded query={query}>
        {(marks) => (
          <>
            {marks.length === 0 && <EmptyState icon={CalendarHeart} title="No days are marked" />}
            {list(
              'To come',
              marks.filter(({ to }) => to >= today),
            )}
            {list('Past', marks.filter(({ to }) => to < today).reverse())}
          </>
        )}
      </Loaded>
      {editing && <MarkDialog mark={editing.mark} onClose={() => setEditing(null)} />}
      {removing && (
        <RemoveDialog
          name={removing.name}
          description="The forecast will take it for an ordinary day."
          remove={() => api.call(unmarkDays, { params: { id: removing.id } })}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}
