import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { ScrollArea } from './scroll-area.tsx';

/** `className` goes to the scrolling frame: give it a `max-h-*` and the headings stay in view. */
export function Table({ label, className, ...rest }: ComponentProps<'table'> & { label: string }): ReactElement {
  return (
    // Containment stops a wide table from stretching a grid or flex parent, and so the page.
    <ScrollArea label={label} className={clsx('w-full contain-inline-size', className)}>
      <table aria-label={label} {...rest} className="w-full text-left text-control" />
    </ScrollArea>
  );
}

export function THead({ className, ...rest }: ComponentProps<'thead'>): ReactElement {
  return (
    <thead
      {...rest}
      className={clsx(
        'sticky top-0 z-1 bg-canvas text-xs whitespace-nowrap text-muted shadow-[inset_0_-1px_var(--color-line)]',
        className,
      )}
    />
  );
}

export function TBody({ className, ...rest }: ComponentProps<'tbody'>): ReactElement {
  return <tbody {...rest} className={clsx('divide-y *:hover:bg-canvas/70', className)} />;
}

export function TFoot({ className, ...rest }: ComponentProps<'tfoot'>): ReactElement {
  return <tfoot {...rest} className={clsx('border-t bg-canvas font-semibold', className)} />;
}

export function Tr({ className, ...rest }: ComponentProps<'tr'>): ReactElement {
  return <tr {...rest} className={clsx(rest.onClick && 'cursor-pointer', className)} />;
}

const CELL = 'px-3 py-2 first:pl-4 last:pr-4 sm:first:pl-5 sm:last:pr-5';
const NUMERIC = 'text-right whitespace-nowrap';

export function Th({ numeric, className, ...rest }: ComponentProps<'th'> & { numeric?: boolean }): ReactElement {
  return <th scope="col" {...rest} className={clsx(CELL, 'h-9 font-semibold', numeric && NUMERIC, className)} />;
}

export function Td({ numeric, className, ...rest }: ComponentProps<'td'> & { numeric?: boolean }): ReactElement {
  return (
    <td {...rest} className={clsx(CELL, 'h-10 max-sm:first:not-has-[input]:min-w-44', numeric && NUMERIC, className)} />
  );
}
