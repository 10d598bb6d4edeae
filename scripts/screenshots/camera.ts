import { mkdirSync, writeFileSync } from 'node:fs';
import { PICTURES, SHAPES } from '../../src/web/ui/site/pictures.ts';

export const PICTURES_FOLDER = 'src/web/ui/site/pictures';
const WEBP_QUALITY = 80;

/** Waits until nothing is loading or moving, and takes the pointer and the focus out of the picture. */
async function settle(page) {
  await page.mouse.move(0, 0);
  await page.waitForFunction(() => !document.querySelector('.animate-spin, .animate-pulse, [data-sonner-toast]'));
  await page.evaluate(async () => {
    document.activeElement?.blur();
    await document.fonts.ready;
    await Promise.all([...document.images].filter((image) => image.loading !== 'lazy').map((image) => image.decode()));
  });
}

/** Chromium scales and encodes the picture itself. */
async function capture(page, path, pixels, encoding) {
  const { width, height } = page.viewportSize();
  const session = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, width, height, scale: pixels / width };
  const { data } = await session.send('Page.captureScreenshot', { ...encoding, clip });
  writeFileSync(path, data, 'base64');
}

export async function forSite(page, name) {
  await settle(page);
  mkdirSync(PICTURES_FOLDER, { recursive: true });
  for (const pixels of SHAPES[PICTURES[name].shape].widths) {
    await capture(page, `${PICTURES_FOLDER}/${name}-${pixels}.webp`, pixels, { format: 'webp', quality: WEBP_QUALITY });
  }
}

export async function save(page, path, options = {}) {
  await settle(page);
  await page.screenshot({ path, ...options });
}
