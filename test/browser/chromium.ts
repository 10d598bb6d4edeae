import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/programs.js';

export function launchChromium() {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--no-first-run', ...quiet] });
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
