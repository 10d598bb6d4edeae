import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';

const MM_PER_PIXEL = 25.4 / 96;
const LONGEST_ROLL_PAGE_MM = 3_000;
const FONT_PATIENCE_MS = 400;

const ALONE = `
  @media screen { [data-printing] { display: none } }
  @media print {
    html, body { height: auto !important; overflow: visible !important; margin: 0 !important; padding: 0 !important }
    body > :not([data-printing]) { display: none !important }
    [data-printing] > * + * { break-before: page }
  }`;

let removeLast = (): void => {};

/** CSS has no page that is as long as its content, so a roll's is measured. */
function pageRule(holder: HTMLElement, paper: PaperSize): string {
  if (paper === 'a4') return '@page { size: A4; margin: 15mm }';
  const widthMm = Number.parseInt(paper, 10);
  const lengthsMm = [...holder.children].map((sheet) => Math.ceil(sheet.scrollHeight * MM_PER_PIXEL) + 2);
  // A page wider than it is long would be printed sideways.
  const lengthMm = Math.min(Math.max(widthMm + 1, ...lengthsMm), LONGEST_ROLL_PAGE_MM);
  return `@page { size: ${widthMm}mm ${lengthMm}mm; margin: 0 }`;
}

async function print(node: ReactNode, paper: PaperSize): Promise<void> {
  removeLast();
  const holder = document.body.appendChild(document.createElement('div'));
  const style = document.head.appendChild(document.createElement('style'));
  const root = createRoot(holder);
  const listening = new AbortController();
  const remove = (): void => {
    listening.abort();
    root.unmount();
    holder.remove();
    style.remove();
  };
  removeLast = remove;

  holder.style.cssText = 'position: fixed; top: 0; width: max-content; visibility: hidden';
  flushSync(() => root.render(node));
  // Laying it out asks for any font it needs, which a dead network must not be allowed to hold up.
  holder.getBoundingClientRect();
  await Promise.race([document.fonts.ready, new Promise((done) => setTimeout(done, FONT_PATIENCE_MS))]);
  if (listening.signal.aborted) return;

  style.textContent = pageRule(holder, paper) + ALONE;
  holder.style.cssText = '';
  holder.dataset.printing = paper;
  window.print();
  // Phones read the page after `afterprint` has fired, so it stays until someone is back at the screen.
  for (const event of ['pointerdown', 'keydown']) {
    window.addEventListener(event, remove, { capture: true, signal: listening.signal });
  }
}

/** Prints the node and nothing else. Each of its top-level elements starts a page, so a roll is cut between them. */
export function printDocument(node: ReactNode, paper: PaperSize): void {
  void print(node, paper);
}
