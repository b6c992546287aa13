// Reads the built CLI's commands, arguments and flags from its own help.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { demand, fact } from './facts.ts';

/** The first column of a section of help, such as `--port <number>`. */
function termsUnder(heading: string, help: string): string[] {
  const section = help.split('\n\n').find((each) => each.startsWith(`${heading}:\n`)) ?? '';
  return [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term]) => term);
}

export async function commandFacts(words: readonly string[] = []): Promise<string[]> {
  const { stdout: help } = await promisify(execFile)(process.execPath, ['dist/cli.js', ...words, '--help']);
  const owner = ['command coinop', ...words].join(' ');
  const positional = help.split('\n')[0].match(/[<[](?!options\]|command\])\S+/g) ?? [];
  const commands = termsUnder('Commands', help)
    .map((term) => term.split(/[ |]/)[0])
    .filter((name) => name !== 'help');
  return [
    ...positional.map((name, at) =>
      (name.startsWith('<') ? demand : fact)(owner, `argument ${at + 1} ${name}`),
    ),
    // What a flag's value is called is no part of the promise.
    ...termsUnder('Options', help).map((term) => fact(owner, term.replace(/<.+>/, '<value>'))),
    ...(await Promise.all(commands.map((name) => commandFacts([...words, name])))).flat(),
  ];
}
