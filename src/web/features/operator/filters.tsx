import type { ReactElement, ReactNode } from 'react';
import { useSearch } from '../../platform/search.ts';
import { SearchInput } from '../../ui/search-input.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { useSettledValue } from '../../ui/use-settled-value.ts';
import { useTrailingInput } from '../../ui/use-trailing-input.ts';

type Choices<Value extends string> = readonly [{ value: Value; label: string }, ...{ value: Value; label: string }[]];

const MAX_SEARCH_LENGTH = 254;

/** What a list shows is kept in the address, so that it can be linked to and survives Back. The first is the default. */
export function useChoice<Value extends string>(choices: Choices<Value>): [Value, ReactElement] {
  const [search, change] = useSearch();
  const { value } = choices.find((choice) => choice.value === search.get('show')) ?? choices[0];
  return [
    value,
    <Segmented key="show" label="Show" value={value} options={choices} onChange={(show) => change({ show })} />,
  ];
}

export function useSearchBox(label: string): [string | undefined, ReactElement] {
  const [search, change] = useSearch();
  const typed = search.get('search') ?? '';
  const input = useTrailingInput(typed);
  return [
    useSettledValue(typed).trim() || undefined,
    <SearchInput
      key="search"
      label={label}
      maxLength={MAX_SEARCH_LENGTH}
      {...input}
      onChange={({ target }) => change({ search: target.value })}
      className="grow basis-64 sm:max-w-sm"
    />,
  ];
}

export function Filters({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex min-w-0 flex-wrap items-center justify-between gap-3">{children}</div>;
}
