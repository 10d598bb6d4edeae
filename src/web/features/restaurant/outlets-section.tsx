import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCan, useSettings, useUser } from '../../platform/office.ts';
import { pathAt } from '../../platform/outlet.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { AddOutletDialog } from './add-outlet-dialog.tsx';
import { Section } from './settings-sections.tsx';

export function OutletsSection(): ReactElement {
  const { outlets } = useUser();
  const shownId = useSettings().outlet_id;
  const canAdd = useCan('outlets.manage');
  const [isAdding, setAdding] = useState(false);
  return (
    <Section title="Outlets" description="They share the menu. Each has its own settings, tables, tills and books.">
      <ul aria-label="Outlets" className="col-span-full -mt-2 divide-y">
        {outlets.map(({ id, name }) => (
          <li key={id} className="flex min-h-13 items-center gap-3 py-2">
            <span className="min-w-0 grow font-medium wrap-anywhere">{name}</span>
            {id === shownId ? (
              <Badge>You are here</Badge>
            ) : (
              <a
                href={pathAt(id, '/restaurant')}
                aria-label={`Switch to ${name}`}
                className={buttonClass({ size: 'sm' })}
              >
                Switch
              </a>
            )}
          </li>
        ))}
      </ul>
      {canAdd ? (
        <Button icon={Plus} onClick={() => setAdding(true)} className="justify-self-start">
          Add an outlet
        </Button>
      ) : (
        <p className="text-sm text-muted">Only an owner can add an outlet.</p>
      )}
      {isAdding && <AddOutletDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
