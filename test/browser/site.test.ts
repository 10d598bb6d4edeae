import { expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { signIn } from './chromium.ts';
import { expectUsable, SIZES, useApp } from './support.ts';

const app = useApp();

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const hrefs = (links) => links.evaluateAll((all) => all.map((one) => one.getAttribute('href')));

/** The newsletter's button is the last thing on a page to wait for its script. */
async function open(page, path) {
  const response = await page.goto(path);
  await button(page.getByRole('contentinfo'), 'Subscribe').and(page.locator(':enabled')).waitFor();
  return response;
}

test('every page suits a phone, labels its samples, and has no broken link or picture', async () => {
  const page = await app.page({ size: 'phone', reducedMotion: 'reduce' });
  const addresses = new Set();
  for (const [path, heading, samples] of [
    ['/home', 'Full house.', 5],
    ['/features', 'From the first order', 1],
    ['/pricing', 'Plain prices', 0],
    ['/about', 'Software for people', 2],
    ['/install', 'Put the till', 0],
    ['/privacy', 'Privacy Policy', 1],
    ['/terms', 'Terms of Service', 1],
  ]) {
    await open(page, path);
    expect(await page.locator('h1').textContent()).toContain(heading);
    expect(await page.getByText('Sample', { exact: true }).count(), path).toBe(samples);
    await expectUsable(page);
    const found = await page.evaluate(() => [
      ...[...document.querySelectorAll('a[href^="/"], link[href]')].map(({ href }) => href),
      ...[...document.images].flatMap(({ srcset }) => srcset.split(', ').map((source) => source.split(' ')[0])),
    ]);
    for (const address of found) addresses.add(new URL(address, app.url).href);
  }
  expect(addresses.size).toBeGreaterThan(30);
  for (const address of addresses) expect((await fetch(address, { method: 'HEAD' })).status, address).toBe(200);
});

test('the home page needs under 120 KB of script, and none from another host', async () => {
  const page = await app.page({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const html = await (await open(page, '/')).text();
  await expectUsable(page);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
  const scripts = fetched.filter(({ name }) => name.endsWith('.js'));
  const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(120_000);
  expect(fetched.filter(({ name }) => !name.startsWith(app.url))).toEqual([]);
  // A script that the page does not name costs a further round trip.
  expect(scripts.map(({ name }) => new URL(name).pathname).filter((path) => !html.includes(path))).toEqual([]);

  const main = page.getByRole('main');
  expect(await hrefs(main.getByRole('link', { name: /Trial|Demo|Install/ }))).toEqual([
    '/login',
    '/demo',
    '/demo',
    '/contact',
    '/install#ios',
    '/install#android',
  ]);
  const { width, height } = await main.getByRole('img').first().boundingBox();
  expect(width / height).toBeCloseTo(16 / 9, 2);
  expect(await main.getByRole('img', { name: '5 out of 5 stars' }).count()).toBe(3);

  const figures = page.getByRole('region', { name: 'In figures' });
  expect(await figures.getByRole('definition').allTextContents()).toEqual(['10,000+', '₹50.0Cr+', '99.9%', '24/7']);
  await figures.getByLabel('Currency').selectOption('GBP');
  await figures.getByText('£50.0Cr+').waitFor();
});

test('slides turn every five seconds, wrap both ways, and keep still when paused or when motion is unwanted', async () => {
  const page = await app.page({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await open(page, '/');
  await page.clock.pauseAt(Date.now() + 60_000);
  const slider = page.getByRole('region', { name: 'An evening with Pangat' });
  const shows = (title) => slider.getByRole('heading', { level: 3, name: title }).waitFor();
  async function after(ms) {
    await page.clock.runFor(ms);
    return slider.getByRole('heading', { level: 3 }).textContent();
  }

  await button(slider, 'Go to slide 2').click();
  await button(slider, 'Previous slide').click();
  await button(slider, 'Previous slide').click();
  expect(await after(4_999)).toBe('The day is closed');
  await page.clock.runFor(1);
  await shows('The table sits down');
  await button(slider, 'Go to slide 4').click();
  await button(slider, 'Next slide').click();
  await button(slider, 'Pause').click();
  expect(await after(5_000)).toBe('The table sits down');
  await button(slider, 'Play').click();
  await page.clock.runFor(5_000);
  await shows('The kitchen gets to work');

  const hero = page.getByRole('region', { name: "Pangat's screens" });
  await button(hero, 'Kitchen').click();
  await button(hero, 'Office').click();
  await page.clock.runFor(5_000);
  await hero.getByRole('img', { name: /^The till/ }).waitFor();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.resume();
  await open(page, '/');
  await button(slider, 'Play').waitFor();
  expect(await after(5_000)).toBe('The table sits down');
});

test('the header stays in view, marks the page, folds on a phone, and signs its user out', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner });
  const header = page.getByRole('banner');
  const siteLinks = ['/', '/', '/features', '/pricing', '/about', '/contact'];
  await open(page, '/about');
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  expect((await header.boundingBox()).y).toBe(0);
  expect(await header.locator('[aria-current="page"]').allTextContents()).toEqual(['About']);

  await button(header, owner.user.name).press('Enter');
  expect(await hrefs(header.getByRole('link'))).toEqual([...siteLinks, '/dashboard', '/subscription']);
  await page.keyboard.press('Escape');
  expect(await hrefs(header.getByRole('link'))).toEqual(siteLinks);

  await signIn(page, { ...owner, user: { ...owner.user, name: '' } });
  await open(page, '/about');
  await button(header, owner.email).waitFor();

  await page.setViewportSize(SIZES.phone);
  expect(await hrefs(header.getByRole('link'))).toEqual(['/']);
  await button(header, 'Menu').click();
  await link(header, 'Subscription & Billing').waitFor();
  await expectUsable(page);
  await button(header, 'Sign Out').click();
  await page.getByText('Logged out', { exact: true }).waitFor();
  await page.getByText('You have been successfully logged out.').waitFor();
  expect(await hrefs(header.getByRole('link'))).toEqual([...siteLinks, '/demo', '/login']);
  expect((await owner.get('/api/auth/profile')).status).toBe(401);
  await button(header, 'Menu').press('Enter');
  expect(await hrefs(header.getByRole('link'))).toEqual(['/']);
});

test('prices open in rupees, fall by a fifth when paid yearly, and each plan leads to its own trial', async () => {
  const page = await app.page({ size: 'phone' });
  const scripts = [];
  await page.route('**/assets/pricing-page-*.js', (route) => scripts.push(route));
  await page.goto('/pricing', { waitUntil: 'commit' });
  const plans = page.getByRole('region', { name: 'Plans' });
  const prices = async () => (await plans.textContent()).match(/[₹$][\d,]+/g);
  await page.getByRole('contentinfo').waitFor();
  expect(await prices()).toEqual(['₹369', '₹2,799']);
  expect(await hrefs(plans.getByRole('link'))).toEqual(['/login?plan=per-table', '/login?plan=per-outlet']);
  expect(await plans.getByRole('article', { name: 'Per Table Plan' }).textContent()).toContain('Most Popular');

  // On a slow line the choice is made before the script has come, and must still count.
  await page.getByRole('radio', { name: 'Yearly Save 20%' }).check();
  await scripts[0].continue();
  await page.unrouteAll();
  await expect.poll(prices).toEqual(['₹295', '₹3,540', '₹888', '₹2,239', '₹26,868', '₹6,720']);
  expect(await hrefs(plans.getByRole('link'))).toContain('/login?plan=per-table&cycle=yearly');
  await page.getByRole('radio', { name: 'Dollars' }).check();
  await page.getByRole('radio', { name: 'Monthly' }).check();
  expect(await prices()).toEqual(['$49', '$99', '$199']);
  expect(await hrefs(plans.getByRole('link'))).toEqual(['/login?plan=starter', '/login?plan=professional', '/contact']);

  const addOns = await page.getByRole('region', { name: 'Add-ons' }).getByRole('article').allTextContents();
  expect(addOns.map((text) => /₹[\d,]+/.exec(text)[0])).toEqual(['₹999', '₹699', '₹1,299', '₹3,499']);

  // Seven tables cost 2,583 and eight 2,952, either side of the outlet's 2,799.
  await page.getByText('Should I pay by the table or by the outlet?').click();
  await page.getByText('From 8 tables upwards').waitFor();

  await open(page, '/features');
  const firstCard = page.getByRole('tabpanel').getByRole('heading', { level: 3 }).first();
  expect(await firstCard.textContent()).toBe('Point of Sale');
  await page.getByRole('tab', { name: 'Integrations' }).click();
  expect(await firstCard.textContent()).toBe('UPI Codes');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => firstCard.textContent()).toBe('Offline Selling');

  await page.goBack();
  await page.getByRole('radio', { name: 'Dollars', checked: true }).waitFor();
  await expect.poll(prices).toEqual(['$49', '$99', '$199']);
});

test('an unknown address is not on the menu, is logged, and leads home', async () => {
  const page = await app.page({ size: 'phone' });
  const logged = page.waitForEvent('console', (message) => message.text() === '404: no page at /no/such-dish');
  expect((await open(page, '/no/such-dish')).status()).toBe(404);
  await logged;
  await page.getByText("Oops! The page you're looking for isn't on the menu.").waitFor();
  expect(await hrefs(page.getByRole('main').getByRole('link'))).toEqual(['/']);
  await expectUsable(page);
});
