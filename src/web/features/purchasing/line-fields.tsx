import { X } from 'lucide-react';
import { type FocusEvent, type ReactElement, useState } from 'react';
import type { Price } from '../../../domain/purchasing/prices.ts';
import type { Place } from '../../../domain/stock/movement.ts';
import { formatQuantity, unitLabel } from '../../../domain/stock/quantity.ts';
import { useSettings } from '../../platform/office.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { FieldError } from '../../ui/field.tsx';
import { Money } from '../../ui/money.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { QuantityField } from '../../ui/stock/quantity-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { figuresOf, type LineDraft, minorText, priceUnit, withQuantity } from './line-draft.ts';
import { RiseWarning } from './rise-warning.tsx';

/** So that typing replaces what was filled in. */
export function selectAll({ target }: FocusEvent<HTMLInputElement>): void {
  target.select();
}

interface LineFieldsProps {
  line: LineDraft;
  lastPrice: Price | undefined;
  /** Null on an order, which has no batch, expiry or place. */
  places: readonly Place[] | null;
  isNew: boolean;
  error: (field: string) => string | undefined;
  onChange: (change: Partial<LineDraft>) => void;
  onRemove: () => void;
}

function Difference({ line }: { line: LineDraft }): ReactElement | null {
  const { quantity } = figuresOf(line);
  if (!line.ordered || quantity === undefined || quantity === line.ordered.quantity) return null;
  const over = quantity - line.ordered.quantity;
  return (
    <Badge tone="warn">
      {formatQuantity(line.ingredient, Math.abs(over), line.quantity.unit)} {over > 0 ? 'over' : 'short'}
    </Badge>
  );
}

export function LineFields({
  line,
  lastPrice,
  places,
  isNew,
  error,
  onChange,
  onRemove,
}: LineFieldsProps): ReactElement {
  const currency = useSettings().currency_code;
  const { ingredient, ordered } = line;
  const { price, amountMinor } = figuresOf(line);
  const [opened, setOpened] = useState(line.total !== null || line.batch !== '');
  const isOpen = opened || ['amount', 'batch', 'expires_on', 'place_id'].some(error);
  const fault = error('item_id') ?? error('unit');
  return (
    <fieldset
      aria-label={ingredient.name}
      className="grid min-w-0 grid-cols-[minmax(0,3fr)_minmax(0,2fr)] gap-x-2 gap-y-1.5 px-4 py-3 sm:grid-cols-2 sm:gap-x-3 sm:px-5"
    >
      <div className="col-span-full flex items-center gap-2">
        <div className="flex min-w-0 grow flex-wrap items-center gap-x-2">
          <span className="font-semibold wrap-anywhere">{ingredient.name}</span>
          {ordered && (
            <span className="text-sm text-muted">
              {formatQuantity(ingredient, ordered.quantity, line.quantity.unit)} due
            </span>
          )}
          <Difference line={line} />
        </div>
        <IconButton
          icon={X}
          label={`Remove ${ingredient.name}`}
          onClick={onRemove}
          className="-my-1.5 -mr-2 text-muted"
        />
      </div>
      <QuantityField
        label="Quantity"
        ingredient={ingredient}
        value={line.quantity}
        error={error('quantity')}
        autoFocus={isNew}
        onFocus={selectAll}
        onChange={(quantity) => onChange(withQuantity(line, quantity))}
      />
      <MoneyField
        label={`Price per ${unitLabel(priceUnit(line).unit)}`}
        currency={currency}
        value={line.total === null ? line.price : price ? minorText(price.priceMinor) : ''}
        error={error('price')}
        onFocus={selectAll}
        onChange={({ target }) => onChange({ price: target.value, total: null })}
      />
      <RiseWarning before={lastPrice ?? ordered?.price} now={price} />
      {fault && (
        <div className="col-span-full">
          <FieldError>{fault}</FieldError>
        </div>
      )}
      {places && isOpen ? (
        <div className="col-span-full grid grid-cols-2 gap-x-2 gap-y-1.5 sm:gap-x-3">
          <TextField
            label="Expires on"
            type="date"
            value={line.expires_on}
            error={error('expires_on')}
            hint={ingredient.shelfLifeDays === null ? undefined : 'Left empty, by its shelf life.'}
            onChange={({ target }) => onChange({ expires_on: target.value })}
          />
          <TextField
            label="Batch"
            autoComplete="off"
            value={line.batch}
            error={error('batch')}
            onChange={({ target }) => onChange({ batch: target.value })}
          />
          <SelectField
            label="Place"
            value={line.place_id || ingredient.homePlaceId}
            error={error('place_id')}
            options={places.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={({ target }) => onChange({ place_id: target.value })}
          />
          <MoneyField
            label="Line total"
            currency={currency}
            value={line.total ?? (amountMinor === null ? '' : minorText(amountMinor))}
            error={error('amount')}
            onFocus={selectAll}
            onChange={({ target }) => onChange({ total: target.value })}
          />
        </div>
      ) : (
        <div className="col-span-full flex items-center justify-between gap-2 text-sm">
          <span>
            {places && (
              <button type="button" className="link min-h-8" onClick={() => setOpened(true)}>
                Expiry, batch, place or total
              </button>
            )}
          </span>
          {amountMinor !== null && <Money minor={amountMinor} currency={currency} className="font-medium" />}
        </div>
      )}
    </fieldset>
  );
}
