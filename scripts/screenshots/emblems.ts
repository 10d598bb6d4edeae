import { SOCIAL_CARD } from '../../src/web/ui/site/pictures.ts';
import { PICTURES_FOLDER, save } from './camera.ts';

const PUBLIC_FOLDER = 'src/web/public';
const HERO_ALONE = `
  header [id], main a, main ul, main button { display: none }
  main > section:first-child > div { height: 520px; padding-block: 0 }
  main > section + section { visibility: hidden }`;

/** The top of the home page, with the till's picture as it was just retaken and not as it was built. */
export async function socialCard(page) {
  await page.route('**/assets/till-*.webp', (route) => route.fulfill({ path: `${PICTURES_FOLDER}/till-1440.webp` }));
  await page.setViewportSize({ width: SOCIAL_CARD.width, height: SOCIAL_CARD.height });
  await page.goto('/');
  await page.addStyleTag({ content: HERO_ALONE });
  await save(page, PUBLIC_FOLDER + SOCIAL_CARD.path, { quality: 85 });
}

/** Safari looks for this name when a page is put on the home screen. It rounds the corners itself. */
export async function homeScreenIcon(page) {
  await page.setViewportSize({ width: 180, height: 180 });
  await page.goto('/favicon.svg');
  await page.locator('rect').evaluate((tile) => tile.removeAttribute('rx'));
  await page.screenshot({ path: `${PUBLIC_FOLDER}/apple-touch-icon.png` });
}
