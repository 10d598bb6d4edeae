import { Magnet, Plus, Redo2, Undo2, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { MAX_TABLES } from '../../../../domain/outlet/table.ts';
import type { Plan, PlanTable } from '../../../../protocol/routes/floor.ts';
import { LeaveGuard } from '../../../platform/leave-guard.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Chip } from '../../../ui/chip.tsx';
import { toast } from '../../../ui/toast.tsx';
import { AreaForm } from './area-form.tsx';
import { Canvas } from './canvas.tsx';
import { SaveNotices } from './save-notices.tsx';
import { TableForm } from './table-form.tsx';
import { type Draft, newTable, useDraft } from './use-draft.ts';

/** Pixels to a centimetre. */
const SCALES = [0.2, 0.3, 0.4, 0.6, 0.8, 1, 1.3];

function useUndoKeys({ undo, redo, save }: Draft): void {
  const listen = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || save.isPending) return;
    // A text field keeps its own undo.
    if (event.target instanceof HTMLInputElement && event.target.type === 'text') return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  });
  useEffect(() => {
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
}

function unusedName(areas: readonly string[]): string {
  let number = areas.length + 1;
  while (areas.includes(`Area ${number}`)) number++;
  return `Area ${number}`;
}

export function Editor({ plan }: { plan: Plan }): ReactElement {
  const draft = useDraft(plan, () => toast.success('Plan saved'));
  const { tables, undo, redo, save } = draft;
  // An area is the tables that bear its name, so only one that has just been added may be shown empty.
  const [shown, setShown] = useState({ area: '', isNew: false });
  const [chosenId, choose] = useState<string | null>(null);
  const [scale, setScale] = useState(() => (matchMedia('(min-width: 48rem)').matches ? 0.8 : 0.4));
  const [snaps, setSnaps] = useState(true);
  const nameField = useRef<HTMLInputElement>(null);
  useUndoKeys(draft);

  const areas = [...new Set([...tables.map(({ area }) => area), ...(shown.isNew ? [shown.area] : [])])];
  const area = areas.includes(shown.area) ? shown.area : (areas[0] ?? shown.area);
  const here = tables.filter((table) => table.area === area);
  const chosen = here.find(({ id }) => id === chosenId);
  const show = (name: string): void => setShown({ area: name, isNew: here.length === 0 });
  const remove = (id: string): void => draft.edit((all) => all.filter((table) => table.id !== id));
  const [smaller, larger] = [SCALES.findLast((one) => one < scale), SCALES.find((one) => one > scale)];

  function add(model?: PlanTable): void {
    if (tables.length >= MAX_TABLES) {
      toast.error(`There can be at most ${MAX_TABLES} tables in an outlet`);
      return;
    }
    const table = newTable(tables, area, model);
    draft.edit((all) => [...all, table]);
    choose(table.id);
  }

  return (
    // What is changed during a save would be lost when the saved plan comes back.
    <div className="grid grid-cols-1 gap-3" inert={save.isPending}>
      <div className="flex flex-wrap items-center gap-2">
        {areas.map((name) => (
          <Chip key={name} selected={name === area} onClick={() => show(name)}>
            <span className="truncate">{name || 'Tables'}</span>
          </Chip>
        ))}
        <Button variant="ghost" icon={Plus} onClick={() => setShown({ area: unusedName(areas), isNew: true })}>
          Add area
        </Button>
      </div>
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <Button icon={Plus} onClick={() => add()}>
          Add table
        </Button>
        <IconButton label="Undo" icon={Undo2} disabled={!undo} onClick={() => undo?.()} />
        <IconButton label="Redo" icon={Redo2} disabled={!redo} onClick={() => redo?.()} />
        <IconButton label="Zoom out" icon={ZoomOut} disabled={!smaller} onClick={() => setScale(smaller ?? scale)} />
        <IconButton label="Zoom in" icon={ZoomIn} disabled={!larger} onClick={() => setScale(larger ?? scale)} />
        <Chip selected={snaps} icon={Magnet} onClick={() => setSnaps(!snaps)}>
          Snap
        </Chip>
        <Button
          variant="primary"
          className="ml-auto"
          disabled={!draft.isChanged}
          busy={save.isPending}
          onClick={() => save.mutate()}
        >
          Save plan
        </Button>
      </div>
      <SaveNotices draft={draft} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <Canvas
          tables={here}
          chosen={chosen}
          scale={scale}
          snaps={snaps}
          onChoose={choose}
          onPlace={(id, place, gesture) => draft.change(id, { place }, gesture)}
          onRemove={remove}
          onOpen={() => nameField.current?.focus()}
        />
        {chosen ? (
          <TableForm
            key={chosen.id}
            table={chosen}
            draft={draft}
            areas={areas}
            nameRef={nameField}
            onArea={show}
            onCopy={() => add(chosen)}
            onRemove={() => remove(chosen.id)}
          />
        ) : (
          <AreaForm area={area} areas={areas} draft={draft} onArea={show} />
        )}
      </div>
      {draft.isChanged && <LeaveGuard />}
    </div>
  );
}
