/** Closes today's business date from any office page, as a manager would, and leaves its report on the screen. */
export async function closeToday(page, { note = '', carryOver = false } = {}) {
  await page.goto('/day-close');
  await page.getByRole('link', { name: 'Today’s report' }).click();
  await page.getByRole('button', { name: 'Close this day' }).click();
  const dialog = page.getByRole('alertdialog');
  if (carryOver) await dialog.getByLabel(/^Carry over/).check();
  await dialog.getByLabel('Note').fill(note);
  await dialog.getByRole('button', { name: 'Close the day' }).click();
  await page.getByText(/^Closed by/).waitFor();
}

function oneLine(text) {
  return text.replace(/\s+/g, ' ').trim();
}

/** The cells of a report table below its headings, such as `tableRows(page, 'By payment method')`. */
export async function tableRows(scope, name) {
  const rows = await scope.getByRole('table', { name, exact: true }).locator('tbody tr, tfoot tr').allInnerTexts();
  return rows.map((row) => row.split('\t').map(oneLine));
}

/** The items of a named list, each as one line of text. */
export async function listItems(scope, name) {
  const texts = await scope.getByRole('list', { name, exact: true }).getByRole('listitem').allInnerTexts();
  return texts.map(oneLine);
}

/** Every labelled figure within a card or dialog, such as `{ 'Net sales': '₹100.00' }`. */
export async function figures(scope) {
  const pairs = await scope
    .locator('dt')
    .evaluateAll((terms) => terms.map((term) => [term.textContent, term.nextElementSibling.textContent]));
  return Object.fromEntries(pairs);
}
