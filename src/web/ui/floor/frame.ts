import type { CSSProperties } from 'react';
import type { Box } from '../../../domain/floor/place.ts';

/** Places one box inside the element that stands for another, in percentages, so that the drawing scales freely. */
export function within(outer: Box, { left, top, right, bottom }: Box): CSSProperties {
  const across = (cm: number): string => `${(100 * cm) / (outer.right - outer.left)}%`;
  const down = (cm: number): string => `${(100 * cm) / (outer.bottom - outer.top)}%`;
  return {
    left: across(left - outer.left),
    top: down(top - outer.top),
    width: across(right - left),
    height: down(bottom - top),
  };
}

export function viewBoxOf({ left, top, right, bottom }: Box): string {
  return `${left} ${top} ${right - left} ${bottom - top}`;
}
