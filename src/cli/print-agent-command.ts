import type { Command } from 'commander';

export function addPrintAgent(_program: Command): void {}
