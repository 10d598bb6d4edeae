import { type ReactElement, useState } from 'react';
import type { OutletView } from '../../../protocol/routes/restaurant.ts';
import { ChipSet } from '../../ui/chip-set.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { matches } from './use-chain.ts';

const SHOWN = 12;

interface OutletChipsProps {
  label: string;
  outlets: readonly OutletView[];
  chosen: readonly string[];
  error?: string | undefined;
  onChange: (chosen: string[]) => void;
}

/** With many outlets, the chosen ones and the first few that a search finds. */
export function OutletChips({ label, outlets, chosen, error, onChange }: OutletChipsProps): ReactElement {
  const [typed, setTyped] = useState('');
  const found = outlets.filter(({ name }) => matches(typed, name)).slice(0, SHOWN);
  const options = outlets
    .filter((one) => chosen.includes(one.id) || found.includes(one))
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <div className="grid grid-cols-1 gap-2">
      <ChipSet label={label} options={options} chosen={chosen} error={error} onChange={onChange} />
      {outlets.length > SHOWN && (
        <SearchInput
          label="Find an outlet"
          size="sm"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="max-w-xs"
        />
      )}
    </div>
  );
}
