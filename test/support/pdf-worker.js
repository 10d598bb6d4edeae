import { parentPort } from 'node:worker_threads';
import { getDocumentProxy } from 'unpdf';

// PDF.js expects this global, which Node 20 lacks.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };

parentPort.on('message', async (bytes) => {
  const pdf = await getDocumentProxy(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const text = items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join('');
    pages.push({ items, text: text.replace(/\s+/g, ' ') });
  }
  await pdf.loadingTask.destroy();
  parentPort.postMessage(pages);
});
