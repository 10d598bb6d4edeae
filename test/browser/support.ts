import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { serve } from '../support/process.ts';
import { newStorage } from '../support/storage.ts';
import { launchChromium, signIn } from './chromium.ts';

export const SIZES = {
  phone: { width: 360, height: 740 },
  tablet: { width: 1024, height: 768 },
  desktop: { width: 1440, height: 900 },
};

/** For `useApp`: a server with no flags that no other file uses, and whose database is `app.storage`. */
export const OWN_SERVER = [];

/** Test files that run in one process take turns with one browser, which ends with that process. */
let launching = null;

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/**
 * The built server and a real browser for one test file. `app.page()` is a new device with storage of its own.
 * A test fails if one of its pages threw or broke the content security policy. With `flags`, which may be a
 * function, the server is this file's own; without, it is shared.
 * Pages ask for less motion, since Playwright waits out every animation; `reducedMotion: 'no-preference'` restores it.
 * They have no service worker, which would save the whole app for each of them; `serviceWorkers: 'allow'` gives one.
 */
export function useApp(flags?) {
  const contexts = [];
  const faults = [];
  let server = null;
  let browser = null;

  const app = {
    url: '',
    storage: null,
    async page({ as = null, size = 'desktop', ...options } = {}) {
      const context = await browser.newContext({
        baseURL: app.url,
        viewport: SIZES[size],
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(20_000);
      context.on('weberror', (error) => faults.push(error.error().stack));
      await context.addInitScript(() => {
        document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
          throw new Error(`The content security policy (${violatedDirective}) blocked ${blockedURI}`);
        });
      });
      const page = await context.newPage();
      if (as) await signIn(page, as);
      return page;
    },
  };

  beforeAll(async () => {
    launching ??= launchChromium();
    if (flags) {
      app.storage = await newStorage();
      server = await serve([...app.storage.flags, ...(typeof flags === 'function' ? await flags() : flags)]);
    }
    app.url = server?.url ?? inject('sharedServer');
    browser = await launching;
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await server?.stop();
    app.storage?.remove();
  });
  return app;
}

/** The office's sidebar is a third of each page's check, so each form of it is checked once in a process. */
const sidebarsChecked = new Set();

/** No serious accessibility fault, and no sideways scrolling. */
export async function expectUsable(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  const { faults, overflow, sidebar } = await page.evaluate(
    async (checked) => {
      const links = document.querySelector('aside nav[aria-label=Main]');
      const inView = links?.offsetWidth && !document.querySelector('[role=dialog], [role=alertdialog], [role=menu]');
      const sidebar = inView ? `${document.documentElement.dataset.theme} ${links.textContent}` : null;
      const exclude = checked.includes(sidebar) ? [links] : [];
      // Colours are wrong half-way through a fade.
      const finite = document.getAnimations().filter((one) => one.effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(finite.map((one) => one.finished));
      // A rule's impact is fixed, so these could find nothing that counts here. Only `_audit` tells it before a run.
      const slight = window.axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
      const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
      const { violations } = await window.axe.run({ exclude }, { rules, resultTypes: ['violations'] });
      return {
        sidebar,
        faults: violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' | ')}`),
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      };
    },
    [...sidebarsChecked],
  );
  expect(faults).toEqual([]);
  if (sidebar) sidebarsChecked.add(sidebar);
  expect(overflow).toBe(0);
}
