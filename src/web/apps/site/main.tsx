import '../../ui/theme.css';
import '../../ui/site/site.css';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Layout } from './layout.tsx';
import { DATA_BLOCK_ID, PAGES, type PageData } from './pages.ts';

const data: PageData = JSON.parse(document.getElementById(DATA_BLOCK_ID)?.textContent ?? '');

// Not a top-level await, which would never end: the page's chunk imports what it shares from this one.
void PAGES[data.id].load().then((Page) => {
  hydrateRoot(
    document.getElementById('root') as HTMLElement,
    <StrictMode>
      <Layout {...data} Page={Page} />
    </StrictMode>,
  );
});
