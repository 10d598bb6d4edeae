import { UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { assignSection, getSections, type Sections } from '../../../protocol/routes/floor.ts';
import { useAction, useData } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SelectField } from '../../ui/select-field.tsx';

const NAMES_SHOWN = 12;

function SectionRow({
  section,
  waiters,
}: {
  section: Sections['sections'][number];
  waiters: Sections['waiters'];
}): ReactElement {
  const { name, table_names } = section;
  const assign = useAction(assignSection);
  const waiterId = assign.isPending ? assign.variables.body.waiter_id : section.waiter_id;
  const rest = table_names.length > NAMES_SHOWN ? ` and ${table_names.length - NAMES_SHOWN} more` : '';
  return (
    <SelectField
      label={name}
      hint={`Tables: ${table_names.slice(0, NAMES_SHOWN).join(', ')}${rest}`}
      error={assign.error?.message}
      value={waiterId ?? ''}
      options={[{ value: '', label: 'Nobody' }, ...waiters.map((one) => ({ value: one.id, label: one.name }))]}
      onChange={(event) => assign.mutate({ body: { name, waiter_id: event.target.value || null } })}
    />
  );
}

export function SectionsDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog
      title="Sections"
      description="Who looks after which tables. A change reaches the tills at once."
      size="sm"
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <Loaded query={useData(getSections)}>
        {({ sections, waiters }) => (
          <div className="grid grid-cols-1 gap-4">
            {sections.map((section) => (
              <SectionRow key={section.name} section={section} waiters={waiters} />
            ))}
            {sections.length === 0 && (
              <EmptyState
                icon={UsersRound}
                title="No sections yet"
                description="Under Edit plan, choose a table and name its section, or put a whole area in one."
              />
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
