import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/programs.js';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
/** Otherwise Chromium emulates a graphics card, at more cost than drawing without one. */
const NO_GRAPHICS_CARD = ['--disable-gpu', '--disable-gpu-compositing', '--disable-software-rasterizer'];

/**
 * A test's page is gone before V8's top compiler has repaid its work, which under axe is half of all that the page does.
 * And with Playwright attached, lazy source positions make V8 parse a script again for each Error that it creates.
 */
const SHORT_LIVED = '--js-flags=--no-opt --no-enable-lazy-source-positions --min-semi-space-size=16';

/** A benchmark gives `--js-flags` of its own. */
function launchOptions(flags) {
  const forTests = flags.some((flag) => flag.startsWith('--js-flags')) ? [] : [SHORT_LIVED];
  return {
    executablePath: findChromium(),
    args: ['--no-first-run', ...QUIET, ...NO_GRAPHICS_CARD, ...forTests, ...flags],
  };
}

export function launchChromium(flags = [], env = process.env) {
  return chromium.launch({ ...launchOptions(flags), env });
}

/** A browser that keeps its storage in `folder`, where the next one finds it. */
export function launchProfile(folder, options, flags = []) {
  return chromium.launchPersistentContext(folder, { ...launchOptions(flags), ...options });
}

/** Stores a session as signing in would, once, so that a test can still sign out. */
export async function signIn(page, { url, user, token }) {
  await page.goto(`${url}/favicon.svg`);
  await page.evaluate(
    (session) => {
      localStorage.setItem('user', JSON.stringify(session.user));
      localStorage.setItem('token', session.token);
    },
    { user, token },
  );
}
