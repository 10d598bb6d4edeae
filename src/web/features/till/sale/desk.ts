import { z } from 'zod';
import { stored, type Update, useStored } from '../stored.ts';
import { type Draft, draftSchema, newDraft } from './draft.ts';

const deskSchema = z.object({
  active: draftSchema,
  /** Drafts put aside while another order is on the screen. */
  held: z.array(draftSchema),
  lastSale: z.object({ orderId: z.string(), billId: z.string() }).nullable(),
});
export type Desk = z.output<typeof deskSchema>;

const storedDesk = stored('desk', deskSchema, (): Desk => ({ active: newDraft(), held: [], lastSale: null }));

export function useDesk(): [Desk, Update<Desk>] {
  return useStored(storedDesk);
}

/** Puts the active draft aside, if there is anything in it, and brings back the one held for the next if there is one. */
export function switchTo(desk: Desk, next: Draft): Desk {
  const drafts = desk.active.lines.length > 0 ? [...desk.held, desk.active] : desk.held;
  const active =
    drafts.find(({ id, orderId }) => id === next.id || (orderId !== null && orderId === next.orderId)) ?? next;
  return { ...desk, active, held: drafts.filter((draft) => draft !== active) };
}

export function withActive(desk: Desk, change: Partial<Draft>): Desk {
  return { ...desk, active: { ...desk.active, ...change } };
}
