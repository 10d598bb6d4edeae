import type { KeyboardEvent } from 'react';

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function onArrow(step: (across: number, down: number) => void): (event: KeyboardEvent) => void {
  return (event) => {
    const found = STEPS[event.key];
    if (!found || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(...found);
  };
}
