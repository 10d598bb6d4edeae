import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ComponentProps, type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from 'react';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { searchIngredients } from '../../../domain/stock/search.ts';
import { Field, type FieldOf, inputClass, splitField } from '../field.tsx';

const MOST_SHOWN = 50;

type Choice = Pick<Ingredient, 'id' | 'name' | 'category' | 'archived'>;

type IngredientPickerProps<Item> = FieldOf<Omit<ComponentProps<'input'>, 'value' | 'onChange'>> & {
  ingredients: readonly Item[];
  /** An id. Keep it null for a picker that adds to a list. */
  value: string | null;
  onChange: (ingredient: Item) => void;
  /** What to show beside a name, in place of its category. */
  detail?: (ingredient: Item) => ReactNode;
};

function keep(event: { preventDefault(): void }): void {
  event.preventDefault();
}

function showOption(option: HTMLElement | null): void {
  const list = option?.parentElement;
  if (!option || !list) return;
  const lowest = option.offsetTop + option.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), option.offsetTop);
}

/** Type a few letters, then press Enter or tap. Archived ingredients are not offered. */
export function IngredientPicker<Item extends Choice>(props: IngredientPickerProps<Item>): ReactElement {
  const [field, { size, ingredients, value, onChange, detail, ...native }] = splitField(props);
  const listId = useId();
  // Null while the list is closed.
  const [typed, setTyped] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const chosen = ingredients.find(({ id }) => id === value);
  const open = typed !== null;
  const matches = open ? searchIngredients(ingredients, typed).filter(({ archived }) => !archived) : [];
  const shown = matches.slice(0, MOST_SHOWN);

  function search(text: string): void {
    setTyped(text);
    setActive(0);
  }

  function choose(ingredient: Item): void {
    setTyped(null);
    onChange(ingredient);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const pointed = shown[active];
    if (step) {
      keep(event);
      if (open) setActive((active + step + shown.length) % (shown.length || 1));
      else search('');
    } else if (event.key === 'Enter' && open) {
      keep(event);
      if (pointed) choose(pointed);
    } else if (event.key === 'Tab' && typed && pointed) choose(pointed);
  }

  return (
    <Field {...field}>
      {(control) => (
        <Popover.Root open={open}>
          <Popover.Anchor className="relative">
            <input
              type="text"
              role="combobox"
              autoComplete="off"
              aria-autocomplete="list"
              aria-expanded={shown.length > 0}
              aria-controls={shown.length > 0 ? listId : undefined}
              aria-activedescendant={shown[active] && `${listId}-${active}`}
              {...control}
              {...native}
              placeholder={chosen?.name ?? native.placeholder ?? 'Type a name'}
              value={typed ?? chosen?.name ?? ''}
              onChange={({ target }) => search(target.value)}
              onFocus={({ target }) => target.select()}
              onClick={() => open || search('')}
              onBlur={() => setTyped(null)}
              onKeyDown={onKeyDown}
              className={inputClass(size, 'truncate pr-9')}
            />
            <ChevronDown
              aria-hidden
              className="pointer-events-none absolute inset-y-0 right-3 my-auto size-4 text-muted"
            />
          </Popover.Anchor>
          {/* Not in a portal, where a dialog would stop it from scrolling. */}
          <Popover.Content
            role="presentation"
            align="start"
            sideOffset={4}
            collisionPadding={8}
            onOpenAutoFocus={keep}
            onCloseAutoFocus={keep}
            onMouseDown={keep}
            onEscapeKeyDown={() => setTyped(null)}
            className="z-50 w-(--radix-popover-trigger-width) min-w-56 rounded-card border bg-raised p-1 text-left shadow-overlay"
          >
            {shown.length > 0 ? (
              <div
                id={listId}
                role="listbox"
                aria-label="Ingredients"
                className="relative max-h-[min(16rem,calc(var(--radix-popover-content-available-height)-2.5rem))] overflow-y-auto"
              >
                {shown.map((ingredient, index) => (
                  <button
                    key={ingredient.id}
                    ref={index === active ? showOption : undefined}
                    id={`${listId}-${index}`}
                    type="button"
                    role="option"
                    tabIndex={-1}
                    aria-selected={index === active}
                    onClick={() => choose(ingredient)}
                    className={clsx(
                      'flex min-h-9 w-full items-center justify-between gap-3 rounded-control px-2.5 text-left hover:bg-hover pointer-coarse:min-h-touch',
                      index === active && 'bg-hover',
                    )}
                  >
                    <span className="truncate">{ingredient.name}</span>
                    <span className="max-w-1/2 shrink-0 truncate text-xs text-muted">
                      {detail ? detail(ingredient) : ingredient.category}
                    </span>
                  </button>
                ))}
              </div>
            ) : (
              <p role="status" className="px-2.5 py-2 text-muted">
                {typed ? 'No ingredient matches that' : 'No ingredients to choose from'}
              </p>
            )}
            {matches.length > shown.length && (
              <p className="px-2.5 py-1 text-xs text-muted">Type to find the other {matches.length - shown.length}</p>
            )}
          </Popover.Content>
        </Popover.Root>
      )}
    </Field>
  );
}
