// Pages reload as they are edited and the server restarts as it is. Arguments go to `pangat serve`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { devPages } from './dev-pages.js';
import { installIfNeeded, root, stopWithNpm } from './project.js';
import { serverBuild } from './server-build.js';

stopWithNpm();
installIfNeeded();
const [esbuild, vite] = await Promise.all([import('esbuild'), import('vite')]);

const port = Number(process.env.PANGAT_PORT ?? 3000);
const apiPort = port + 1;
const [publicUrl, apiUrl] = [`http://127.0.0.1:${port}`, `http://127.0.0.1:${apiPort}`];
const out = join(root, 'node_modules', '.cache', 'pangat-dev');
let server = null;

async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

async function restartServer({ errors }) {
  if (errors.length > 0) return;
  await stopServer();
  const args = ['--enable-source-maps', join(out, 'server', 'main.js'), 'serve', ...process.argv.slice(2)];
  // Links in mail have to lead to the pages.
  const env = { PANGAT_PUBLIC_URL: publicUrl, ...process.env };
  server = spawn(process.execPath, [...args, '--port', apiPort], { stdio: 'inherit', env });
}

const restarting = { name: 'restart', setup: (build) => build.onEnd(restartServer) };
const watcher = await esbuild.context({ ...serverBuild(out), plugins: [restarting] });
await watcher.watch();

const pages = await vite.createServer({
  configFile: join(root, 'vite.config.js'),
  plugins: [devPages({ publicUrl, apiUrl })],
  server: { host: '127.0.0.1', port, strictPort: true, proxy: { '/api/': apiUrl } },
});
await pages.listen();
console.log(`Open ${publicUrl} for the pages with hot reload; port ${apiPort} has only the API.`);
process.on('exit', () => server?.kill());
