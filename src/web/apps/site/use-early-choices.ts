import { useEffect } from 'react';

function replayChoices(): void {
  for (const radio of document.querySelectorAll<HTMLInputElement>('input[type="radio"]:checked:not([checked])')) {
    radio.checked = false;
    radio.click();
  }
}

/**
 * React hears nothing of a radio button that was pressed before the script came, or that the browser put back when the
 * visitor returned. The pricing page would then say Yearly over its monthly prices.
 */
export function useEarlyChoices(): void {
  useEffect(() => {
    replayChoices();
    addEventListener('pageshow', replayChoices);
    return () => removeEventListener('pageshow', replayChoices);
  }, []);
}
