import type { MouseEvent } from 'react';

export const DOUBLE_TAP_MS = 400;

/**
 * A tap that opens the payment sheet or takes a payment puts something else under the finger. This covers that one
 * spot for a moment, so that a double tap neither pays nor orders, and the rest of the screen stays live.
 */
export function absorbSecondTap({ detail, clientX, clientY }: MouseEvent): void {
  const byKeyboard = detail === 0;
  if (byKeyboard) return;
  const cover = document.body.appendChild(document.createElement('div'));
  cover.className = 'pointer-events-auto fixed z-100 size-16 -translate-1/2 touch-none';
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    cover.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}
