import type { ReactElement } from 'react';
import { Button } from './button.tsx';
import { FieldError } from './field.tsx';

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isFetchNextPageError: boolean;
  fetchNextPage: () => unknown;
}

export function ShowMore({ pages, children }: { pages: Pages; children: string }): ReactElement | null {
  if (!pages.hasNextPage) return null;
  return (
    <div className="grid justify-items-center gap-2 border-t p-3">
      <Button busy={pages.isFetchingNextPage} onClick={() => pages.fetchNextPage()}>
        {children}
      </Button>
      {pages.isFetchNextPageError && <FieldError>They could not be loaded. Please try again.</FieldError>}
    </div>
  );
}
