export type Size = 'sm' | 'md' | 'touch';

/** A minimum, so that a label which wraps makes its control taller. */
export const HEIGHT: Record<Size, string> = {
  sm: 'min-h-control-sm text-[length:calc(var(--text-control)-1px)]',
  md: 'min-h-control text-control',
  touch: 'min-h-touch text-base',
};

export const PADDING: Record<Size, string> = { sm: 'px-2.5', md: 'px-3.5', touch: 'px-5' };

/** Icons follow the text beside them. */
export const ICON = 'size-[1.15em] shrink-0';
