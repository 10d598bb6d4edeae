import { buildIfNeeded, installIfNeeded, stopWithNpm } from './project.js';

stopWithNpm();
installIfNeeded();
buildIfNeeded();
// In this same process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, 'serve');
await import('../bin/pangat.js');
