import type { ComponentProps, ReactElement } from 'react';
import { type ButtonVariant, buttonClass } from '../button.tsx';

interface LinkButtonProps extends ComponentProps<'a'> {
  href: string;
  variant?: ButtonVariant;
}

/** The site has no router: each of its pages comes ready-drawn from the server, so its links are plain ones. */
export function LinkButton({ variant, className, ...rest }: LinkButtonProps): ReactElement {
  return <a {...rest} className={buttonClass({ variant, size: 'touch', className })} />;
}
