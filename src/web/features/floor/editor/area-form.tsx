import type { ReactElement } from 'react';
import { FLOOR_LIMITS } from '../../../../domain/floor/place.ts';
import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import type { PlanTable } from '../../../../protocol/routes/floor.ts';
import { Card } from '../../../ui/card.tsx';
import { counted } from '../../../ui/report/words.ts';
import { LiveField } from './live-field.tsx';
import type { Draft } from './use-draft.ts';

interface AreaFormProps {
  area: string;
  areas: readonly string[];
  draft: Draft;
  onArea: (area: string) => void;
}

export function AreaForm({ area, areas, draft, onArea }: AreaFormProps): ReactElement {
  const tables = draft.tables.filter((table) => table.area === area);
  const [section = '', another] = new Set(tables.map((table) => table.section));
  const seats = sumBy(tables, ({ capacity }) => capacity);

  function changeAll(fields: Partial<PlanTable>): void {
    const gesture = `area of ${tables[0]?.id} ${Object.keys(fields)}`;
    draft.edit((all) => all.map((table) => (table.area === area ? { ...table, ...fields } : table)), gesture);
  }

  function rename(name: string): void {
    changeAll({ area: name });
    onArea(name);
  }

  return (
    <Card title={area || 'Tables'} description={`${counted(tables.length, 'table')}, ${counted(seats, 'seat')}`}>
      <div className="grid grid-cols-1 gap-3">
        <LiveField
          label="Area name"
          maxLength={MENU_LIMITS.nameLength}
          value={area}
          faultOf={(name) => (name !== area && areas.includes(name) ? 'Another area has that name' : undefined)}
          onChange={rename}
        />
        {tables.length > 0 && (
          <LiveField
            label="One section for all of it"
            maxLength={FLOOR_LIMITS.sectionName}
            suggestions={draft.tables.map((table) => table.section).filter(Boolean)}
            value={another === undefined ? section : ''}
            onChange={(name) => changeAll({ section: name })}
          />
        )}
        <p className="text-sm text-muted">Drag a table to move it. Choose one to resize, turn or rename it.</p>
      </div>
    </Card>
  );
}
