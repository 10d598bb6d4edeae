import { newEmail, PASSWORD } from '../support/client.ts';

export const GSTIN = '27AAPFU0939F1ZV';

export function button(scope, name) {
  return scope.getByRole('button', { name, exact: true });
}

export function field(scope, label) {
  return scope.getByLabel(label, { exact: true });
}

export function heading(page, name) {
  return page.getByRole('heading', { name, exact: true });
}

/** What a screen reader hears after a field's label: its error, then its hint. */
export function descriptionOf(control) {
  return control.evaluate((element) =>
    (element.getAttribute('aria-describedby') ?? '')
      .split(' ')
      .map((id) => document.getElementById(id)?.textContent)
      .join(' '),
  );
}

/** Lines of text as a file for `setInputFiles`. */
export function csvFile(lines, name = 'menu.csv') {
  return { name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
}

/** Makes an account on the sign-up screen, and ends on the first step of set-up. Returns its email and token. */
export async function signUpInBrowser(page, { name = 'Test Owner', email = newEmail() } = {}) {
  await page.goto('/signup');
  await field(page, 'Your name').fill(name);
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Create account').click();
  await heading(page, 'Tell us about your restaurant').waitFor();
  return { email, token: await page.evaluate(() => localStorage.getItem('token')) };
}

export async function signInInBrowser(page, email, password = PASSWORD) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign in').click();
}

/**
 * From the first step of set-up to the till: an Indian restaurant on regular GST at 5%, added on the bill and rounded
 * to the rupee, with tables numbered from 1. `menuFile` is a path or what `csvFile` gives. `onStep` runs on each step
 * once it is filled in.
 */
export async function runSetup(page, { menuFile, name = 'Test Kitchen', tables = 4, onStep = async (_page) => {} }) {
  async function finishStep(label, nextHeading) {
    await onStep(page);
    await page.getByRole('button', { name: label }).click();
    await heading(page, nextHeading).waitFor();
  }

  await field(page, 'Restaurant name').fill(name);
  await field(page, 'Address').fill('1 Station Road, Pune');
  await finishStep('Continue', 'Set up tax');

  await page.getByRole('radio', { name: 'Regular GST, 5%' }).check();
  await field(page, 'GSTIN').fill(GSTIN);
  await field(page, 'FSSAI number').fill('11520000000001');
  await field(page, 'UPI ID').fill('test@bank');
  await finishStep('Continue', 'Add your tables');

  await field(page, 'Tables').fill(String(tables));
  await finishStep('Continue', 'Add your menu');

  await field(page, 'Menu file').setInputFiles(menuFile);
  await page.getByRole('table', { name: 'Preview' }).waitFor();
  await finishStep(/^Import \d/, 'You are ready for your first bill');

  await onStep(page);
  await button(page, 'Open the till').click();
  await page.waitForURL('**/pos');
}
