import type { ReactElement } from 'react';

/** Opens a recipe. */
export function NameButton({ name, onClick }: { name: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className="link min-h-6 text-left font-medium wrap-anywhere" onClick={onClick}>
      {name}
    </button>
  );
}
