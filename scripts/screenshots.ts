// Retakes the pictures in docs/images from a demo restaurant. Build first, then: npx tsx scripts/screenshots.ts
import { rmSync } from 'node:fs';
import { launchChromium, signIn } from '../test/browser/chromium.ts';
import { addDishes, openTable, openTill } from '../test/browser/till-steps.ts';
import { client } from '../test/support/client.ts';
import { serve, temporaryFolder } from '../test/support/process.ts';

const folder = temporaryFolder();
const [server, browser] = await Promise.all([serve(['--data-dir', folder]), launchChromium()]);
try {
  const context = await browser.newContext({ baseURL: server.url, viewport: { width: 1366, height: 768 } });
  const [office, kitchen, till] = [await context.newPage(), await context.newPage(), await context.newPage()];
  const save = (page, name) => page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
  await signIn(office, { url: server.url, ...(await client(server.url).ok.post('/api/demo')) });

  await kitchen.goto('/kitchen');
  await kitchen.getByRole('article').first().waitFor();
  await kitchen.getByRole('heading').first().click();
  await save(kitchen, 'kitchen');

  await openTill(till);
  await openTable(till, 7);
  await addDishes(till, 'Paneer Tikka');
  await save(till, 'till');

  await office.goto('/dashboard');
  await office.locator('.recharts-surface').first().waitFor();
  await save(office, 'dashboard');
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(folder, { recursive: true });
}
