import { type ReactElement, useState } from 'react';
import type { CountSheet, SheetLine } from '../../../protocol/routes/counts.ts';
import { type StockItem, useIngredients, usePlaces } from '../../platform/stock.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import { blankLine } from './sheet-rows.ts';

interface FoundDialogProps {
  sheet: CountSheet;
  onAdd: (line: SheetLine) => void;
  onClose: () => void;
}

export function FoundDialog({ sheet, onAdd, onClose }: FoundDialogProps): ReactElement {
  const ingredients = useIngredients();
  const places = (usePlaces().data ?? []).filter(({ archived }) => !archived);
  const [item, setItem] = useState<StockItem | null>(null);
  const [placeId, setPlaceId] = useState(sheet.place_id);
  const [tried, setTried] = useState(false);
  const place = places.find(({ id }) => id === (placeId ?? item?.homePlaceId));
  return (
    <Dialog
      title="Add to this count"
      description="For something that is not on the sheet, or is in another place."
      size="sm"
      onClose={onClose}
      onSubmit={() => (item && place ? onAdd(blankLine(item, place)) : setTried(true))}
      footer={<FormButtons submitLabel="Add to sheet" busy={false} onCancel={onClose} />}
    >
      <Loaded query={ingredients}>
        {(all) => (
          <div className="grid grid-cols-1 gap-4">
            <IngredientPicker
              label="Ingredient"
              ingredients={all}
              value={item?.id ?? null}
              onChange={setItem}
              error={tried && !item ? 'Choose an ingredient' : null}
            />
            {sheet.place_id === null && places.length > 1 && (
              <SelectField
                label="Found in"
                options={places.map(({ id, name }) => ({ value: id, label: name }))}
                value={place?.id ?? ''}
                onChange={({ target }) => setPlaceId(target.value)}
              />
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
