import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useScreenChoices } from './screens.ts';

interface Props {
  dish: { name: string; secondName?: string };
  /** For the name that leads. */
  className?: string;
  leadOnly?: boolean;
}

/** Indian scripts hang their vowels above and below, so a second name is a size larger and has a taller line. */
export function DishName({ dish: { name, secondName }, className, leadOnly }: Props): ReactElement {
  const { secondNameLeads } = useScreenChoices();
  if (secondName && secondNameLeads) {
    return (
      <>
        <span className={clsx('block text-2xl/9!', className)}>{secondName}</span>{' '}
        {!leadOnly && <span className="block text-base/6 font-medium">{name}</span>}
      </>
    );
  }
  return (
    <>
      <span className={clsx('block', className)}>{name}</span>
      {secondName && !leadOnly && <span className="block text-xl/8 font-semibold"> {secondName}</span>}
    </>
  );
}
