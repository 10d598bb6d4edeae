import type { ComponentProps, ReactElement } from 'react';
import { usePlaces } from '../../platform/stock.ts';
import { SelectField } from '../../ui/select-field.tsx';

/** An outlet with one place is not asked. */
export function PlaceField(field: ComponentProps<typeof SelectField>): ReactElement | null {
  const places = usePlaces().data?.filter(({ archived }) => !archived) ?? [];
  if (places.length < 2) return null;
  return <SelectField options={places.map(({ id, name }) => ({ value: id, label: name }))} {...field} />;
}
