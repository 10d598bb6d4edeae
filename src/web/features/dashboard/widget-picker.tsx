import type { ReactElement } from 'react';
import { allowedOf, type Placed, placed } from '../../../domain/dashboard/layout.ts';
import { WIDGET_IDS } from '../../../domain/dashboard/widgets.ts';
import { useUser } from '../../platform/office.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CATALOGUE } from './catalogue.tsx';

interface WidgetPickerProps {
  widgets: readonly Placed[];
  onChange: (widgets: Placed[]) => void;
  onClose: () => void;
}

export function WidgetPicker({ widgets, onChange, onClose }: WidgetPickerProps): ReactElement {
  const offered = allowedOf(useUser(), WIDGET_IDS.map(placed));
  return (
    <Dialog
      title="Widgets"
      description="Tick those that you want. New ones go at the end."
      size="lg"
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          Back to the dashboard
        </Button>
      }
    >
      <div className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
        {offered.map((widget) => (
          <Checkbox
            key={widget.id}
            label={CATALOGUE[widget.id].title}
            hint={CATALOGUE[widget.id].about}
            checked={widgets.some(({ id }) => id === widget.id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...widgets, widget] : widgets.filter(({ id }) => id !== widget.id))
            }
          />
        ))}
      </div>
    </Dialog>
  );
}
