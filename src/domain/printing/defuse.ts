import type { Pixels } from './raster.ts';

const DLE = 0x10;
/** After DLE these ask for the status, clear the buffer and open the drawer. */
const REAL_TIME = [0x04, 0x05, 0x14];
const BYTES_PER_DOT = 4;
const GROUP = 8 * BYTES_PER_DOT;

/**
 * Makes every dot black or white. A printer obeys its real-time commands even in the middle of a picture, so where
 * sixteen dots happen to spell one, another dot is inked.
 */
export function defused({ width, height, data }: Pixels): Pixels {
  const dots = new Uint8ClampedArray(data.length).fill(255);
  const ink = (at: number): unknown => dots.fill(0, at, at + 3);
  let previous = 0;
  for (let group = 0; group < data.length; group += GROUP) {
    let byte = 0;
    for (let at = group; at < group + GROUP; at += BYTES_PER_DOT) {
      const isDark = (data[at + 1] ?? 255) < 128;
      if (isDark) ink(at);
      byte = byte * 2 + Number(isDark);
    }
    if (previous === DLE && REAL_TIME.includes(byte)) ink(group - GROUP + 4 * BYTES_PER_DOT);
    previous = byte;
  }
  return { width, height, data: dots };
}
