/** A ref for what replaces the button that was just pressed, so that the keyboard's place is not lost. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
