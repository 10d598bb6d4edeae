import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { type MissingView as Missing, setOptionRecipe, setRecipe } from '../../../protocol/routes/recipes.ts';
import { useCan } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { toast } from '../../ui/toast.tsx';
import { NameButton } from './name-button.tsx';

interface MissingProps {
  missing: readonly Missing[];
  onOpen: (id: string) => void;
}

const STATES = { missing: '', added_since: 'It has a recipe now', off_the_menu: 'No longer sold here' };

function NoneNeeded({ id, kind, name }: Missing): ReactElement {
  const input = { params: { id }, body: { not_needed: true } };
  const mark = useChange<void, unknown>(
    () => (kind === 'item' ? api.call(setRecipe, input) : api.call(setOptionRecipe, input)),
    {
      onSuccess: () => toast.success(`${name} needs no recipe`),
      onError: ({ message }) => toast.error(message),
    },
  );
  return (
    <Button
      size="sm"
      className="max-w-none! whitespace-nowrap"
      aria-label={`None needed for ${name}`}
      busy={mark.isPending}
      onClick={() => mark.mutate()}
    >
      None needed
    </Button>
  );
}

function MissingTable({ label, missing, onOpen }: MissingProps & { label: string }): ReactElement {
  const canMark = useCan('stock.manage') && missing.some(({ state }) => state === 'missing');
  return (
    <Table label={label}>
      <THead>
        <Tr>
          <Th>Dish or option</Th>
          <Th numeric>Sold</Th>
          {canMark && (
            <Th className="w-0">
              <span className="sr-only">Actions</span>
            </Th>
          )}
        </Tr>
      </THead>
      <TBody>
        {missing.map((row) => (
          <Tr key={row.id}>
            <Td className="min-w-0!">
              {row.state === 'off_the_menu' ? row.name : <NameButton name={row.name} onClick={() => onOpen(row.id)} />}
              <div className="text-xs text-muted">
                {[row.kind === 'option' && 'Option', row.detail, STATES[row.state]].filter(Boolean).join(' · ')}
              </div>
            </Td>
            <Td numeric className="font-semibold">
              {row.sold ?? '–'}
            </Td>
            {canMark && <Td>{!row.in_part && <NoneNeeded {...row} />}</Td>}
          </Tr>
        ))}
      </TBody>
    </Table>
  );
}

export function MissingView({ missing, onOpen }: MissingProps): ReactElement {
  const open = missing.filter(({ state }) => state === 'missing');
  const past = missing.filter(({ state }) => state !== 'missing');
  return (
    <div className="grid grid-cols-1 gap-4">
      {open.length > 0 ? (
        <Card
          flush
          title="No recipe yet"
          description="These take nothing from stock. Most sold in the last 30 days come first."
        >
          <MissingTable label="No recipe yet" missing={open} onOpen={onOpen} />
        </Card>
      ) : (
        <Card>
          <EmptyState icon={CircleCheck} tone="ok" title="Nothing on the menu lacks a recipe" />
        </Card>
      )}
      {past.length > 0 && (
        <Card
          flush
          title="Sold earlier without one"
          description="In the last 30 days. What they used will show as a shortage at a count."
        >
          <MissingTable label="Sold earlier without one" missing={past} onOpen={onOpen} />
        </Card>
      )}
    </div>
  );
}
