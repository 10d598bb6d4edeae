import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Modal, type ModalProps } from './modal.tsx';

const WIDTHS = { sm: 'max-w-xs', md: 'max-w-lg', lg: 'max-w-3xl' };

interface DrawerProps extends ModalProps {
  size?: keyof typeof WIDTHS;
  side?: 'left' | 'right';
}

export function Drawer({ open = true, size = 'md', side = 'right', ...rest }: DrawerProps): ReactElement | null {
  if (!open) return null;
  return (
    <Modal
      {...rest}
      placement={side === 'right' ? 'justify-end' : 'justify-start'}
      panel={clsx(side === 'right' ? 'animate-slide sm:border-l' : 'sm:border-r', WIDTHS[size])}
    />
  );
}
