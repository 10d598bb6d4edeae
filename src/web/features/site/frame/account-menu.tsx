import { clsx } from 'clsx';
import { ChevronDown, CreditCard, LayoutDashboard, LogOut } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useDisclosure } from './use-disclosure.ts';

const ITEM = 'flex min-h-touch w-full items-center gap-3 rounded-control px-3 font-medium hover:bg-hover';
const ITEM_ICON = 'size-4.5 text-muted';

/** On a small screen it is already inside the header's own menu, so its items are simply listed under the name. */
export function AccountMenu({ name, onSignOut }: { name: string; onSignOut: () => void }): ReactElement {
  const { isOpen, toggle, area, button } = useDisclosure();
  const id = useId();
  const [initial] = name;
  const who = (
    <>
      <span
        aria-hidden
        className="grid size-8 shrink-0 place-items-center rounded-full bg-brand font-bold text-on-brand uppercase"
      >
        {initial}
      </span>
      <span className="truncate font-semibold">{name}</span>
    </>
  );
  return (
    <div ref={area} className="relative min-w-0 max-lg:grow">
      <p className="flex items-center gap-2.5 px-3 pb-2 lg:hidden">{who}</p>
      <button
        ref={button}
        type="button"
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={toggle}
        className="flex max-w-60 items-center gap-2.5 rounded-full p-1.5 pr-3 hover:bg-hover max-lg:hidden"
      >
        {who}
        <ChevronDown aria-hidden className="size-4 shrink-0 text-muted" />
      </button>
      <div
        id={id}
        className={clsx(
          'top-full right-0 rounded-card lg:absolute lg:mt-2 lg:w-66 lg:border lg:bg-raised lg:p-1.5 lg:shadow-raised',
          !isOpen && 'lg:hidden',
        )}
      >
        <a href="/dashboard" className={ITEM}>
          <LayoutDashboard aria-hidden className={ITEM_ICON} />
          Dashboard
        </a>
        <a href="/subscription" className={ITEM}>
          <CreditCard aria-hidden className={ITEM_ICON} />
          Subscription & Billing
        </a>
        <button type="button" onClick={onSignOut} className={ITEM}>
          <LogOut aria-hidden className={ITEM_ICON} />
          Sign Out
        </button>
      </div>
    </div>
  );
}
