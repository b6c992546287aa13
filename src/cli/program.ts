import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packageFile } from '../server/package-files.ts';
import { adminCommand } from './admin.ts';
import { buildCommand } from './build.ts';
import { checkCommand } from './check.ts';
import { devCommand } from './dev.ts';
import { newCommand } from './new.ts';
import { serveCommand } from './serve.ts';
import { verifyCommand } from './verify.ts';
import { videoCommand } from './video.ts';

const LINGER_MS = 1000;

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
const program = new Command('coinop').description(description).version(version);

program.addCommand(serveCommand());
program.addCommand(newCommand());
program.addCommand(checkCommand());
program.addCommand(devCommand());
program.addCommand(buildCommand());
program.addCommand(verifyCommand());
program.addCommand(videoCommand());
program.addCommand(adminCommand());

function inOneLine(command: Command, name: string): void {
  command.configureOutput({
    outputError: (text, write) => write(`${text.trim().replace('\n', ' ')} See: ${name} --help\n`),
  });
  for (const inner of command.commands) inOneLine(inner, `${name} ${inner.name()}`);
}

inOneLine(program, program.name());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
  // A library can leave a socket open after it fails, as PostgreSQL's driver does for want of a password.
  setTimeout(() => process.exit(), LINGER_MS).unref();
}
