import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { paragraphs } from '../../src/server/platform/pdf/document.ts';
import { renderPdf } from '../../src/server/platform/pdf/render.ts';

function saying(text, style = 'body') {
  const rows = [{ cells: [{ share: 1, paragraphs: paragraphs(style, text) }] }];
  return { title: 'Test', author: 'Pangat', createdAtMs: 0, sections: [{ name: 'Test', blocks: [{ rows }] }] };
}

/** The drawing instructions of a file's first page. */
function instructionsOf(bytes) {
  const file = bytes.toString('latin1');
  const [, id] = /\/Contents (\d+) 0 R/.exec(file);
  const start = file.indexOf('stream\n', file.indexOf(`\n${id} 0 obj`)) + 'stream\n'.length;
  return inflateSync(bytes.subarray(start, file.indexOf('\nendstream', start))).toString('latin1');
}

test("the fonts are opened by pdfkit's own fontkit, and it embeds them", async () => {
  // Otherwise `fontkit` would resolve to whichever copy another package happened to bring.
  expect(JSON.parse(readFileSync('node_modules/pdfkit/package.json', 'utf8')).dependencies).toHaveProperty('fontkit');
  const file = (await renderPdf(saying('Cafe कि'))).toString('latin1');
  expect(file).toMatch(/\/FontName \/[A-Z]{6}\+NotoSansDevanagari/);
  expect(file).toContain('/FontFile2');
});

test("a reordered word is recorded as typed, under the font that draws it, which only pdfkit's `_font` names", async () => {
  const instructions = instructionsOf(await renderPdf(saying('Cafe कि')));
  const [, ofSpan, typed, ofGlyphs] =
    /\/(\S+) [\d.]+ Tf\s+\/Span <<\s+\/ActualText \((.*?)\)\s+>> BDC.*?\/(\S+) [\d.]+ Tf.*?EMC/s.exec(instructions);
  expect(ofSpan).toBe(ofGlyphs);
  // A tab, the first byte of every Devanagari letter, is escaped.
  expect(new TextDecoder('utf-16be').decode(Buffer.from(typed.replaceAll('\\t', '\t'), 'latin1'))).toBe('कि');
});

test('a drawing that crashes is refused in plain words and logged, and the file behind it is still made', async () => {
  const log = { error: vi.fn() };
  const [broken, next] = await Promise.allSettled([
    renderPdf(saying('Cafe', 'no such style'), log),
    renderPdf(saying('Cafe'), log),
  ]);
  expect(broken.reason).toMatchObject({ status: 503, code: 'pdf_failed' });
  expect(broken.reason.message).toContain('The PDF could not be made');
  expect(log.error.mock.calls.map(([{ err }]) => err.cause.name)).toEqual(['TypeError']);
  expect(next.value.toString('latin1', 0, 5)).toBe('%PDF-');
});
