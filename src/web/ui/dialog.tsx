import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Modal, type ModalProps } from './modal.tsx';

const WIDTHS = { sm: 'sm:max-w-md', md: 'sm:max-w-lg', lg: 'sm:max-w-3xl', xl: 'sm:max-w-5xl' };

interface DialogProps extends ModalProps {
  size?: keyof typeof WIDTHS;
  role?: 'dialog' | 'alertdialog';
}

export function Dialog({ open = true, size = 'md', ...rest }: DialogProps): ReactElement | null {
  if (!open) return null;
  return (
    <Modal
      {...rest}
      placement="items-end justify-center pt-8 sm:items-center sm:p-6"
      panel={clsx('max-h-full animate-rise rounded-t-sheet border-t sm:rounded-sheet sm:border', WIDTHS[size])}
    />
  );
}
