// Pages reload as they are edited and the server restarts as it is. Arguments go to `pangat serve`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { installIfNeeded, root } from './project.js';
import { serverBuild } from './server-build.js';

installIfNeeded();
const [esbuild, vite] = await Promise.all([import('esbuild'), import('vite')]);

const port = Number(process.env.PANGAT_PORT ?? 3000);
const apiPort = port + 1;
const out = join(root, 'node_modules', '.cache', 'pangat-dev');
let server = null;

async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

async function restartServer({ errors }) {
  if (errors.length > 0) return;
  await stopServer();
  const args = ['--enable-source-maps', join(out, 'server', 'main.js'), 'serve', ...process.argv.slice(2)];
  server = spawn(process.execPath, [...args, '--port', apiPort], { stdio: 'inherit' });
}

const restarting = { name: 'restart', setup: (build) => build.onEnd(restartServer) };
const watcher = await esbuild.context({ ...serverBuild(out), plugins: [restarting] });
await watcher.watch();

const pages = await vite.createServer({
  configFile: join(root, 'vite.config.js'),
  server: { host: '127.0.0.1', port, strictPort: true, proxy: { '/api/': `http://127.0.0.1:${apiPort}` } },
});
await pages.listen();
console.log(`Open http://127.0.0.1:${port} for the pages with hot reload; port ${apiPort} has only the API.`);
process.on('exit', () => server?.kill());
