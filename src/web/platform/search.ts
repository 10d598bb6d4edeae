import { useSearchParams } from 'react-router';

export type SearchChange = Record<string, string | undefined>;

/** The address's query, changed a few names at a time and without adding to history. An empty value removes a name. */
export function useSearch(): [URLSearchParams, (change: SearchChange) => void] {
  const [search, setSearch] = useSearchParams();
  function change(values: SearchChange): void {
    // The router's copy is that of the last render, and would undo a change made just before this one.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(values)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, { replace: true, preventScrollReset: true });
  }
  return [search, change];
}
