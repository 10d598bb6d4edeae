import { Ellipsis, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { isTooEarly, type ReservationStatus, reservationCanMove } from '../../../domain/reservation/reservation.ts';
import { type ReservationView, setReservationStatus } from '../../../protocol/routes/reservations.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast } from '../../ui/toast.tsx';
import { STATUSES } from './statuses.ts';

const MENU_ORDER = ['seated', 'completed', 'booked', 'no_show', 'cancelled'] as const;

/** The step that a host most likely wants, which gets a button of its own. */
function usualStep({ status, ends_at }: ReservationView, nowMs: number): ReservationStatus | null {
  if (status === 'seated') return 'completed';
  return status === 'booked' && nowMs < Date.parse(ends_at) ? 'seated' : null;
}

interface ReservationActionsProps {
  reservation: ReservationView;
  nowMs: number;
  onEdit: () => void;
}

export function ReservationActions({ reservation, nowMs, onEdit }: ReservationActionsProps): ReactElement {
  const { id, status: from, customer_name: name } = reservation;
  const move = useChange(
    (status: ReservationStatus) => api.call(setReservationStatus, { params: { id }, body: { status } }),
    {
      onSuccess: ({ status }) => {
        const canUndo = reservationCanMove(status, from);
        toast.success(`${name}: ${STATUSES[status].label.toLowerCase()}`, {
          action: canUndo ? { label: 'Undo', onClick: () => move.mutate(from) } : undefined,
        });
      },
      onError: ({ message }) => toast.error(message),
    },
  );
  const msToStart = Date.parse(reservation.starts_at) - nowMs;
  const steps = MENU_ORDER.filter((to) => reservationCanMove(from, to) && !isTooEarly(from, to, msToStart));
  const usual = steps.find((to) => to === usualStep(reservation, nowMs));
  return (
    <div className="flex items-center justify-end gap-1">
      {usual && (
        <Button icon={STATUSES[usual].icon} busy={move.isPending} onClick={() => move.mutate(usual)}>
          {STATUSES[usual].action}
          <span className="sr-only"> {name}</span>
        </Button>
      )}
      <Menu trigger={<IconButton label={`More for ${name}`} icon={Ellipsis} />}>
        <MenuItem icon={Pencil} onSelect={onEdit}>
          Edit
        </MenuItem>
        {steps
          .filter((to) => to !== usual)
          .map((to) => (
            <MenuItem key={to} icon={STATUSES[to].icon} danger={to === 'cancelled'} onSelect={() => move.mutate(to)}>
              {STATUSES[to].action}
            </MenuItem>
          ))}
      </Menu>
    </div>
  );
}
