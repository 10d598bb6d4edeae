import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
    return Number(text);
  };
}

function postgresUrl(text: string): string {
  // Not thrown as an invalid argument, which commander would print, password and all.
  if (text !== '' && !/^postgres(ql)?:\/\//.test(text))
    program.error('error: the database URL must start with postgres://');
  return text;
}

/** Every flag has a variable: `--data-dir` is PANGAT_DATA_DIR. */
function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`PANGAT_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

function onOff(name: string, description: string): Option {
  return flag(`--${name} <on|off>`, description).choices(['on', 'off']).default('on');
}

const program = new Command('pangat')
  .description('Runs a restaurant: till, kitchen, office and books.')
  .version(version);

function storageCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(flag('--data-dir <dir>', 'where the embedded database lives').default('data'))
    .addOption(flag('--database-url <url>', 'use PostgreSQL instead').argParser(postgresUrl));
}

// Each command loads only its own code.
storageCommand('serve', 'migrate, then serve the pages and the API')
  .addOption(flag('--port <port>', '0 picks a free one').argParser(wholeNumber(65_535)).default(3000))
  .addOption(flag('--host <host>', '0.0.0.0 lets other devices connect').default('127.0.0.1'))
  .addOption(flag('--trusted-proxies <count>', 'how many proxies stand in front').argParser(wholeNumber(10)).default(0))
  .addOption(
    flag('--log-level <level>', 'the least that is logged').choices(['debug', 'info', 'warn', 'error']).default('info'),
  )
  .addOption(onOff('demo', 'offer demo restaurants'))
  .addOption(onOff('rate-limits', 'off is for load tests'))
  .action(async (options) => (await import('./serve.ts')).serve(options));

storageCommand('migrate', 'bring the database up to date').action(async (options) =>
  (await import('./maintenance.ts')).migrate(options),
);

storageCommand('verify', "check every outlet's ledger").action(async (options) =>
  (await import('./maintenance.ts')).verify(options),
);

await program.parseAsync().catch((error: Error & { code?: string }) => {
  console.error(`pangat: ${error.message || error.code}`);
  process.exit(1);
});
