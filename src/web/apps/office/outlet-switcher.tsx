import { clsx } from 'clsx';
import { Check, ChevronsUpDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSettings, useUser } from '../../platform/office.ts';
import { samePageAt } from '../../platform/outlet.ts';
import { Badge } from '../../ui/badge.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Menu, MenuItem, MenuLabel } from '../../ui/menu.tsx';
import { SearchInput } from '../../ui/search-input.tsx';

const SEARCH_FROM = 8;

interface Choices {
  outlets: readonly { id: string; name: string; closed?: true | undefined }[];
  shownId: string;
}

/** A full page load, which leaves nothing of the outlet before in memory. */
function switchTo(outletId: string): void {
  window.location.assign(samePageAt(outletId, window.location));
}

/** The outlet's name, which for someone with several opens the list of them. */
export function OutletSwitcher({ inHeader = false }: { inHeader?: boolean }): ReactElement {
  const outlets = useUser().outlets.toSorted((a, b) => Number(a.closed ?? false) - Number(b.closed ?? false));
  const { outlet_id: shownId, name } = useSettings();
  const [isSearching, setSearching] = useState(false);
  if (outlets.length < 2) {
    return (
      <p
        className={clsx(
          'truncate',
          inHeader ? 'font-display text-base font-semibold' : 'text-sm font-medium text-sidebar-muted',
        )}
      >
        {name}
      </p>
    );
  }

  const hasMany = outlets.length >= SEARCH_FROM;
  const trigger = (
    <button
      type="button"
      aria-label={`${name}: switch outlet`}
      {...(hasMany && { 'aria-haspopup': 'dialog', onClick: () => setSearching(true) })}
      className={clsx(
        'flex items-center gap-2 rounded-control text-left hover:bg-sidebar-raised',
        inHeader
          ? 'min-h-touch max-w-full px-1 font-display text-base font-semibold'
          : '-mx-2 mt-1 min-h-9 w-[calc(100%+1rem)] border border-sidebar-line px-2.5 font-medium pointer-coarse:min-h-11',
      )}
    >
      <span className="grow truncate">{name}</span>
      <ChevronsUpDown aria-hidden className="size-4 shrink-0 text-sidebar-muted" />
    </button>
  );
  if (hasMany) {
    return (
      <>
        {trigger}
        {isSearching && <OutletSearch outlets={outlets} shownId={shownId} onClose={() => setSearching(false)} />}
      </>
    );
  }
  return (
    <Menu trigger={trigger} align="start">
      <MenuLabel>Outlets</MenuLabel>
      {outlets.map(({ id, name, closed }) => (
        <MenuItem key={id} checked={id === shownId} onSelect={() => id !== shownId && switchTo(id)}>
          <span className="wrap-anywhere">{name}</span> {closed && <Badge>Closed</Badge>}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** Enter takes the first that matches. */
function OutletSearch({ outlets, shownId, onClose }: Choices & { onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const found = outlets.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  const choose = (id: string): void => (id === shownId ? onClose() : switchTo(id));
  return (
    <Dialog size="sm" title="Switch outlet" onClose={onClose} onSubmit={() => found[0] && choose(found[0].id)}>
      <SearchInput autoFocus label="Search outlets" value={typed} onChange={({ target }) => setTyped(target.value)} />
      <ul aria-label="Outlets" className="-mx-1 mt-2 h-80 max-h-[50dvh] overflow-y-auto p-1">
        {found.map(({ id, name, closed }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === shownId || undefined}
              onClick={() => choose(id)}
              className="flex min-h-control w-full items-center gap-2 rounded-lg px-2.5 text-left hover:bg-hover"
            >
              <span className="grow wrap-anywhere">{name}</span>
              {closed && <Badge>Closed</Badge>}
              {id === shownId && <Check aria-hidden className="size-4 shrink-0 text-brand" />}
            </button>
          </li>
        ))}
        {found.length === 0 && <li className="p-2.5 text-muted">No outlet matches.</li>}
      </ul>
    </Dialog>
  );
}
