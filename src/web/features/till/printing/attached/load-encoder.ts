import { PrinterTrouble } from './port.ts';

/** The encoder and the fonts are fetched only by a till that has a printer. */
export function loadEncoder(): Promise<typeof import('./slip-bytes.ts')> {
  return import('./slip-bytes.ts').catch(() => {
    throw new PrinterTrouble('Printing did not load. Reload the till once it is online');
  });
}

/** Ahead of need, since the network may be gone by the first sale. A failure shows when something is printed. */
export function prepareEncoder(): void {
  loadEncoder().then(
    ({ loadFonts }) => loadFonts(),
    () => {},
  );
}
