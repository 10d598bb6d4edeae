import { forTheCook } from '../menu/menu.ts';
import type { Line, Order, Ticket, TicketItem } from './order.ts';
import { isCooking } from './status.ts';

export function withPortion(name: string, portionName: string): string {
  return portionName === '' ? name : `${name} (${portionName})`;
}

/** One ticket for each station, holding only what this round adds. Ids derive from the round's, alike everywhere. */
export function ticketsForRound(
  order: Order,
  round: { id: string; at: string; staffId: string },
  added: readonly { line: Line; units: number }[],
): Ticket[] {
  const tickets = new Map<string, Ticket>();
  for (const { line, units } of added) {
    const lineName = withPortion(line.name, line.portionName);
    for (const dish of line.dishes) {
      const ticket: Ticket = tickets.get(dish.station) ?? {
        id: `${round.id}.${tickets.size}`,
        roundId: round.id,
        round: (order.tickets.at(-1)?.round ?? 0) + 1,
        station: dish.station,
        sentAt: round.at,
        sentBy: round.staffId,
        receivedAt: null,
        readyAt: null,
        alerts: [],
        items: [],
      };
      ticket.items.push({
        id: `${ticket.id}.${ticket.items.length}`,
        lineId: line.id,
        name: dish.name,
        ...forTheCook(dish),
        details: [...(dish.name === lineName ? [] : [`in ${lineName}`]), ...line.options.map((option) => option.name)],
        note: line.note,
        perUnit: dish.perUnit,
        units,
        voidedUnits: 0,
        state: 'sent',
      });
      tickets.set(dish.station, ticket);
    }
  }
  return [...tickets.values()];
}

/** Takes units of a line off its tickets, the latest round first, since that is the least likely to be cooked. */
export function voidOnTickets(
  tickets: readonly Ticket[],
  lineId: string,
  units: number,
): { tickets: Ticket[]; afterCooking: boolean } {
  const takenByRound = new Map<string, number>();
  let left = units;
  for (const ticket of tickets.toReversed()) {
    const item = ticket.items.find((candidate) => candidate.lineId === lineId);
    if (!item || takenByRound.has(ticket.roundId)) continue;
    const taken = Math.min(left, item.units - item.voidedUnits);
    takenByRound.set(ticket.roundId, taken);
    left -= taken;
  }

  let afterCooking = false;
  const changed = tickets.map((ticket): Ticket => {
    const taken = takenByRound.get(ticket.roundId) ?? 0;
    if (taken === 0) return ticket;
    const alerts = [...ticket.alerts];
    const items = ticket.items.map((item): TicketItem => {
      if (item.lineId !== lineId) return item;
      afterCooking ||= item.state !== 'sent';
      if (item.state !== 'served') alerts.push(`Void ${taken * item.perUnit} × ${item.name}`);
      const voidedUnits = item.voidedUnits + taken;
      return { ...item, voidedUnits, state: voidedUnits === item.units ? 'voided' : item.state };
    });
    return { ...ticket, items, alerts };
  });
  return { tickets: changed, afterCooking };
}

export function alertCooks(tickets: readonly Ticket[], alert: string): Ticket[] {
  return tickets.map((ticket) =>
    ticket.items.some(isCooking) ? { ...ticket, alerts: [...ticket.alerts, alert] } : ticket,
  );
}
