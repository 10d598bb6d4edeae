import { clsx } from 'clsx';
import { MenuIcon, X } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { Logo } from '../../../ui/logo.tsx';
import { CONTAINER } from '../../../ui/site/section.tsx';
import { Account } from './account.tsx';
import { useDisclosure } from './use-disclosure.ts';

const LINKS = { '/': 'Home', '/features': 'Features', '/pricing': 'Pricing', '/about': 'About', '/contact': 'Contact' };

interface HeaderProps {
  /** The page's canonical path. */
  current: string | undefined;
  onSignOut: () => void;
}

export function Header({ current, onSignOut }: HeaderProps): ReactElement {
  const { isOpen, toggle, area, button } = useDisclosure();
  const id = useId();
  return (
    <header className="on-dark sticky top-0 z-40 border-b bg-sidebar text-ink print:hidden">
      <div ref={area} className={clsx(CONTAINER, 'flex h-16 items-center justify-between gap-10 lg:h-18')}>
        <a href="/" className="rounded-control">
          <Logo />
        </a>
        <IconButton
          ref={button}
          label="Menu"
          icon={isOpen ? X : MenuIcon}
          size="touch"
          aria-expanded={isOpen}
          aria-controls={id}
          onClick={toggle}
          className="-mr-3 lg:hidden"
        />
        <div
          id={id}
          className={clsx(
            'inset-x-0 top-full grow items-center justify-between gap-6 bg-sidebar lg:flex',
            'max-lg:absolute max-lg:max-h-[calc(100dvh-4rem)] max-lg:overflow-y-auto max-lg:border-y max-lg:p-4 max-lg:shadow-overlay',
            !isOpen && 'max-lg:hidden',
          )}
        >
          <nav aria-label="Main" className="flex gap-1 max-lg:flex-col">
            {Object.entries(LINKS).map(([href, label]) => (
              <a
                key={href}
                href={href}
                aria-current={href === current ? 'page' : undefined}
                className="rounded-control px-3 py-3 font-medium hover:bg-hover aria-[current]:bg-raised aria-[current]:text-brand lg:rounded-full lg:px-4 lg:py-2"
              >
                {label}
              </a>
            ))}
          </nav>
          <div className="flex max-lg:mt-3 max-lg:border-t max-lg:pt-4">
            <Account onSignOut={onSignOut} />
          </div>
        </div>
      </div>
    </header>
  );
}
