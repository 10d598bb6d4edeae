import { Unlink2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { DayRules } from '../../../domain/outlet/business-date.ts';
import { TABLE_STATUSES, type TableStatus } from '../../../domain/outlet/table.ts';
import { partTables, type UnitView } from '../../../protocol/routes/floor.ts';
import { setTableStatus } from '../../../protocol/routes/tables.ts';
import { useAction, useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Chip } from '../../ui/chip.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { BookingNote } from '../../ui/floor/booking-note.tsx';
import { faceOf, STATUS_LABELS } from '../../ui/floor/face.ts';
import { Notice } from '../../ui/notice.tsx';

interface UnitDialogProps {
  unit: UnitView;
  rules: DayRules;
  nowMs: number;
  onClose: () => void;
}

export function UnitDialog({ unit, rules, nowMs, onClose }: UnitDialogProps): ReactElement {
  const { join_id, tables, open_order_ids } = unit;
  const face = faceOf(unit, rules, nowMs);
  const part = useAction(partTables, { onSuccess: onClose });
  const setStatus = useChange(
    (status: TableStatus) =>
      Promise.all(tables.map(({ id }) => api.call(setTableStatus, { params: { id }, body: { status } }))),
    { onSuccess: onClose },
  );
  const failure = part.error ?? setStatus.error;
  const isSeated = open_order_ids.length > 0;

  const footer = (join_id || isSeated) && (
    <>
      {join_id && (
        <Button icon={Unlink2} busy={part.isPending} onClick={() => part.mutate({ params: { id: join_id } })}>
          Part tables
        </Button>
      )}
      {open_order_ids.map((id, index) => (
        <Link key={id} to={`/orders/${id}`} className={buttonClass({ variant: 'primary' })}>
          {open_order_ids.length > 1 ? `See order ${index + 1}` : 'See the order'}
        </Link>
      ))}
    </>
  );
  return (
    <Dialog title={face.title} size="sm" onClose={onClose} footer={footer}>
      <BookingNote unit={unit} rules={rules} />
      <DescriptionList>
        {isSeated && <DescriptionRow label="To pay">{face.headline}</DescriptionRow>}
        <DescriptionRow label={isSeated ? 'Seated for' : 'Size'}>{face.detail}</DescriptionRow>
        {unit.food_ready && <DescriptionRow label="Kitchen">Food ready</DescriptionRow>}
        {unit.section && <DescriptionRow label="Section">{unit.section}</DescriptionRow>}
        {face.waiter && <DescriptionRow label="Waiter">{face.waiter}</DescriptionRow>}
      </DescriptionList>
      {!isSeated && (
        <fieldset className="mt-3" disabled={setStatus.isPending}>
          <legend className="mb-1.5 text-sm font-medium">Status</legend>
          <div className="grid grid-cols-2 gap-2">
            {TABLE_STATUSES.map((status) => (
              <Chip key={status} selected={status === unit.status} onClick={() => setStatus.mutate(status)}>
                {STATUS_LABELS[status]}
              </Chip>
            ))}
          </div>
        </fieldset>
      )}
      {failure && (
        <Notice tone="danger" className="mt-3">
          {failure.message}
        </Notice>
      )}
    </Dialog>
  );
}
