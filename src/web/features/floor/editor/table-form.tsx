import { Copy, Trash2 } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { FLOOR_LIMITS, type Place, SHAPES, type Shape, withinFloor } from '../../../../domain/floor/place.ts';
import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { tableText } from '../../../../domain/printing/wording.ts';
import type { PlanTable } from '../../../../protocol/routes/floor.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { LiveField, WholeField } from './live-field.tsx';
import { type Draft, freePlace } from './use-draft.ts';

const SHAPE_LABELS: Record<Shape, string> = { rectangle: 'Square', round: 'Round', booth: 'Booth' };
const { smallestSide, largestSide, extent, sectionName } = FLOOR_LIMITS;

const MEASURES = [
  { field: 'width', label: 'Width (cm)', min: smallestSide, max: largestSide },
  { field: 'depth', label: 'Depth (cm)', min: smallestSide, max: largestSide },
  { field: 'x', label: 'From left (cm)', min: 0, max: extent },
  { field: 'y', label: 'From top (cm)', min: 0, max: extent },
  { field: 'rotation', label: 'Turn (degrees)', min: 0, max: 359 },
] as const;

interface TableFormProps {
  table: PlanTable;
  draft: Draft;
  areas: readonly string[];
  nameRef: Ref<HTMLInputElement>;
  onArea: (area: string) => void;
  onCopy: () => void;
  onRemove: () => void;
}

export function TableForm({ table, draft, areas, nameRef, onArea, onCopy, onRemove }: TableFormProps): ReactElement {
  const { id, place } = table;
  const change = (fields: Partial<PlanTable>): void => draft.change(id, fields, `${id} ${Object.keys(fields)}`);
  const reshape = (fields: Partial<Place>): void =>
    draft.change(id, { place: withinFloor({ ...place, ...fields }) }, `${id} ${Object.keys(fields)}`);

  function nameFault(name: string): string | undefined {
    if (name === '') return 'Required';
    const isTaken = draft.tables.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());
    return isTaken ? `There is already a table ${name}` : undefined;
  }

  function moveTo(area: string): void {
    const { x, y } = freePlace(draft.tables, area, table.capacity);
    draft.change(id, { area, place: withinFloor({ ...place, x, y }) });
    onArea(area);
  }

  const footer = (
    <div className="flex flex-wrap gap-2">
      <Button icon={Copy} onClick={onCopy}>
        Copy
      </Button>
      <Button icon={Trash2} onClick={onRemove}>
        Remove
      </Button>
    </div>
  );
  return (
    <Card title={tableText(table.name)} footer={footer}>
      <div className="grid grid-cols-2 items-start gap-3">
        <LiveField
          ref={nameRef}
          label="Name"
          maxLength={MENU_LIMITS.nameLength}
          value={table.name}
          faultOf={nameFault}
          onChange={(name) => change({ name })}
        />
        <WholeField
          label="Seats"
          min={1}
          max={500}
          value={table.capacity}
          onChange={(capacity) => change({ capacity })}
        />
        <LiveField
          label="Section"
          maxLength={sectionName}
          suggestions={draft.tables.map(({ section }) => section).filter(Boolean)}
          value={table.section}
          onChange={(section) => change({ section })}
        />
        <SelectField
          label="Area"
          value={table.area}
          options={areas.map((area) => ({ value: area, label: area || 'Tables' }))}
          onChange={(event) => moveTo(event.target.value)}
        />
        <Segmented
          label="Shape"
          className="col-span-2"
          value={place.shape}
          options={SHAPES.map((shape) => ({ value: shape, label: SHAPE_LABELS[shape] }))}
          onChange={(shape) => reshape({ shape })}
        />
        {MEASURES.map(({ field, ...bounds }) => (
          <WholeField key={field} {...bounds} value={place[field]} onChange={(value) => reshape({ [field]: value })} />
        ))}
      </div>
    </Card>
  );
}
