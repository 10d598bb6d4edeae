import { fileURLToPath } from 'node:url';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { appForPath } from './src/protocol/apps.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const apps = ['office', 'till', 'kitchen', 'operator'];

/** In development, does what the server does with a build: an address that is not a file belongs to an app. */
const appPages = {
  name: 'app-pages',
  configureServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      const [path] = request.url.split('?');
      const isPage = request.headers.accept?.includes('text/html') && !/^\/api\/|\.\w+$/.test(path);
      if (isPage) request.url = `/${appForPath(path)}/index.html`;
      next();
    });
  },
};

export default defineConfig({
  root: here('src/web/apps'),
  publicDir: here('src/web/public'),
  plugins: [react(), tailwind(), appPages],
  build: {
    outDir: here('dist/web'),
    emptyOutDir: true,
    // Inlined fonts and pictures would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: Object.fromEntries(apps.map((app) => [app, here(`src/web/apps/${app}/index.html`)])) },
  },
});
