import { isDeepStrictEqual } from 'node:util';
import type { MenuItem, OptionGroup, Portion } from '../../../domain/menu/menu.ts';
import { withOnMenu } from '../../../domain/menu/overrides.ts';

// A read gives an outlet's view and a write changes the master. So a value that comes back just as the outlet was
// `shown` it is no edit, and the master keeps its own.

function isAsShown(edited: Portion, master: Portion, shown: Portion): boolean {
  // A file's prices by order type are laid over the master's.
  const unedited = [shown.typePricesMinor, { ...master.typePricesMinor, ...shown.typePricesMinor }];
  return (
    edited.priceMinor === shown.priceMinor && unedited.some((one) => isDeepStrictEqual(one, edited.typePricesMinor))
  );
}

export function itemSentBack(edited: MenuItem, master: MenuItem, shown: MenuItem): MenuItem {
  const portions = edited.portions.map((portion) => {
    const [was, seen] = [master, shown].map((item) => item.portions.find(({ id }) => id === portion.id));
    return was && seen && isAsShown(portion, was, seen) ? { ...was, name: portion.name } : portion;
  });
  return {
    ...withOnMenu(edited, !(edited.offMenu === shown.offMenu ? master : edited).offMenu),
    taxRatePpm: (edited.taxRatePpm === shown.taxRatePpm ? master : edited).taxRatePpm,
    station: (edited.station === shown.station ? master : edited).station,
    portions: portions as MenuItem['portions'],
  };
}

export function groupSentBack(edited: OptionGroup, master: OptionGroup, shown: OptionGroup): OptionGroup {
  const options = edited.options.map((option) => {
    const [was, seen] = [master, shown].map((group) => group.options.find(({ id }) => id === option.id));
    return was && option.priceMinor === seen?.priceMinor ? { ...option, priceMinor: was.priceMinor } : option;
  });
  return { ...edited, options };
}
