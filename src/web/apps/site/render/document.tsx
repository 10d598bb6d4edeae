import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { SiteBuild, SiteFacts } from '../../../../protocol/site.ts';
import { Layout } from '../layout.tsx';
import { DATA_BLOCK_ID, PAGES, type PageData, type PageId } from '../pages.ts';
import { Head } from './head.tsx';

/** A privacy policy can be longer than the page that it would ride along with. */
function dataFor(id: PageId, facts: SiteFacts): PageData {
  const content = { ...facts.content };
  for (const legal of ['privacy', 'terms'] as const) {
    if (id !== legal) content[legal] = { ...content[legal], sections: [] };
  }
  return { id, facts: { ...facts, content } };
}

/** With no `<` in it, nothing in the operator's text can end the element. */
function dataBlock(data: PageData): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${DATA_BLOCK_ID}">${json}</script>`;
}

/** Fetches the page's own code beside the shared code, instead of after it. */
function scriptsFor(chunkName: string, { manifest, template }: SiteBuild): string {
  const chunk = Object.values(manifest).find(({ name, isDynamicEntry }) => isDynamicEntry && name === chunkName);
  if (!chunk) return '';
  const imported = new Set(chunk.imports);
  // A set's loop also visits what is added to it on the way.
  for (const key of imported) for (const further of manifest[key]?.imports ?? []) imported.add(further);
  const preloads = [...imported]
    .flatMap((key) => manifest[key]?.file ?? [])
    .filter((file) => !template.includes(file))
    .map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`);
  return `${preloads.join('')}<script type="module" crossorigin src="/${chunk.file}"></script>`;
}

export async function drawDocument(id: PageId, facts: SiteFacts, build: SiteBuild): Promise<string> {
  const page = PAGES[id];
  const data = dataFor(id, facts);
  const drawn = renderToString(<Layout {...data} Page={await page.load()} />);
  const parts = {
    head: renderToStaticMarkup(<Head page={page} facts={facts} />),
    body: `<div id="root">${drawn}</div>${dataBlock(data)}${scriptsFor(page.chunk, build)}`,
  };
  return build.template.replace(/<!--(head|body)-->/g, (_, part: keyof typeof parts) => parts[part]);
}
