// Holds docs/makers/reference.md to the source and to the built CLI.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');
const REFERENCE = read('docs/makers/reference.md');
const ENTRY_POINTS: Record<string, { types?: string }> = JSON.parse(read('package.json')).exports;

/** The words in a text's code spans and blocks. */
function wordsIn(text: string) {
  return new Set(text.match(/```.*?```|`[^`]+`/gs)?.flatMap((code) => code.match(/(--)?\w+(-\w+)*/g) ?? []));
}

function withLinkedPages(text: string) {
  const pages = [...text.matchAll(/\]\(([\w./-]+\.md)/g)].map(([, page]) => read(join('docs/makers', page)));
  return [text, ...pages].join('\n');
}

/** What the reference says of a name: the section that has it in its heading, or else its lines and their links. */
function textOn(name: string, reference: string) {
  const section = reference.split(/^(?=#+ )/m).find((text) => text.split('\n')[0].includes(`\`${name}\``));
  return (
    section ??
    withLinkedPages(
      reference
        .split('\n')
        .filter((line) => wordsIn(line).has(name))
        .join('\n'),
    )
  );
}

/** The public members of an interface or a class, as the formatter lays them out. */
function membersOf(name: string, source: string) {
  const body =
    new RegExp(`^export (?:interface|class) ${name}\\b.*?\\{$(.*?)^}`, 'ms').exec(source)?.[1] ?? '';
  const members = body.matchAll(/^ {2}(?:(?:static|readonly|get|async) )*(\w+)\??(?:[:(<]| =)/gm);
  return [...members].map(([, member]) => member).filter((member) => member !== 'constructor');
}

function exportsOf(index: string) {
  return [...read(index).matchAll(/^export (?:type )?\{(.*?)\} from '(.*?)'/gms)].flatMap(([, names, file]) =>
    names
      .match(/\w+(?=\s*(,|$))/g)
      .map((name) => ({ name, members: membersOf(name, read(join(dirname(index), file))) })),
  );
}

function undocumented(reference: string) {
  const indexes = Object.values(ENTRY_POINTS).flatMap(
    ({ types }) => types?.match(/(?<=types\/).*index/) ?? [],
  );
  return indexes
    .flatMap((index) => exportsOf(`src/${index}.ts`))
    .flatMap(({ name, members }) => {
      if (!wordsIn(reference).has(name)) return name;
      const words = wordsIn(textOn(name, reference));
      return members.filter((member) => !words.has(member)).map((member) => `${name}.${member}`);
    });
}

it('documents every entry point, export and member', () => {
  const paths = Object.keys(ENTRY_POINTS).filter((path) => ENTRY_POINTS[path].types);
  for (const path of paths) expect(REFERENCE).toContain(`\`coinop${path.slice(1).replace('*', '<id>')}\``);
  expect(undocumented(REFERENCE)).toEqual([]);
});

it('would notice an export or a member that is left out', () => {
  const lacking = REFERENCE.replace(/playBot|dailyTries|together/g, 'gone');
  expect(undocumented(lacking)).toEqual([
    'ArcadeGameClass.dailyTries',
    'Dealer.together',
    'WorldGameClass.together',
    'playBot',
  ]);
});

it('documents every command and flag', async () => {
  const listed = async (...command: string[]) => {
    const { stdout } = await promisify(execFile)(process.execPath, ['dist/cli.js', ...command, '--help']);
    const commands = /Commands:\n(.*?)(\n\n|\n$)/s.exec(stdout)?.[1].match(/(?<=^ {2})\w+/gm) ?? [];
    const flags = stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? [];
    return [...commands, ...flags].filter((word) => !/^(--)?(help|version)$/.test(word));
  };
  const commands = await listed();
  expect(commands).toContain('serve');
  for (const command of commands) {
    const words = wordsIn(withLinkedPages(textOn(`coinop ${command}`, REFERENCE)));
    expect(
      [command, ...(await listed(command))].filter((word) => !words.has(word)),
      command,
    ).toEqual([]);
  }
});

const PAGES = ['.', 'docs', 'docs/players', 'docs/hosts', 'docs/makers']
  .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))
  .filter((path) => path.endsWith('.md'));

it.each(PAGES)('has no dead link in %s', (page) => {
  const anchorsOf = (path: string) =>
    read(path)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const dead = [...read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});
