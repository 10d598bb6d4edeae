import type { Diet } from '../../../domain/menu/menu.ts';

export const DIET_OPTIONS: readonly { value: Diet | 'none'; label: string }[] = [
  { value: 'none', label: 'No mark' },
  { value: 'veg', label: 'Veg' },
  { value: 'egg', label: 'Egg' },
  { value: 'non_veg', label: 'Non-veg' },
];
