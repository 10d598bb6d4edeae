import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/** Longer than a restaurant's, since this one opens every restaurant's mail. */
const MIN_LENGTH = 12;
const MAX_LENGTH = 200;

function checked(password: string): string {
  if (password.length < MIN_LENGTH || password.length > MAX_LENGTH)
    throw new Error(`An operator's password has ${MIN_LENGTH} to ${MAX_LENGTH} characters`);
  return password;
}

/** Asks twice at a terminal, showing nothing. Otherwise it takes the first line of standard input. */
export async function askNewPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const unseen = new Writable({ write: (_text, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: unseen, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new Error('No password was given. Type it at a terminal, or send it to standard input');
    return line.value;
  }

  try {
    const password = checked(await ask('New password: '));
    if (terminal && (await ask('Once more: ')) !== password) throw new Error('The two passwords differ');
    return password;
  } finally {
    reader.close();
  }
}
