import { fileURLToPath } from 'node:url';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const apps = ['office', 'till', 'kitchen'];

export default defineConfig({
  root: here('src/web/apps'),
  publicDir: here('src/web/public'),
  plugins: [react(), tailwind()],
  build: {
    outDir: here('dist/web'),
    emptyOutDir: true,
    // Inlined fonts and pictures would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: Object.fromEntries(apps.map((app) => [app, here(`src/web/apps/${app}/index.html`)])) },
  },
});
