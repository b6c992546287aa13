import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { packageFile } from '../server/package-files.ts';
import { copyOfGame, type ProjectFile } from './new-copy.ts';
import { newManifest } from './new-manifest.ts';

const ID_LENGTH = 32;
/** npm leaves a file of this name out of a package, so the template has another. */
const RENAMED: Readonly<Record<string, string>> = { gitignore: '.gitignore' };

interface Names {
  readonly id: string;
  readonly title: string;
  readonly className: string;
}

/** `Space Rocks`, `space_rocks` and `SpaceRocks` all give the id `space-rocks`. */
function namesFrom(name: string): Names {
  const words =
    name
      .normalize('NFC')
      .replace(/['’]/g, '')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const plain = words.flatMap(
    (word) =>
      word
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [],
  );
  const id = plain.join('-');
  if (id === '' || id.length > ID_LENGTH) {
    throw new Error(
      `The name "${name}" gives no id. Use up to ${ID_LENGTH} letters from a to z, digits and dashes, as in space-rocks.`,
    );
  }
  const capital = (word: string): string => word.replace(/^./u, (first) => first.toUpperCase());
  // The ending keeps a name such as "math" from hiding something that the template uses.
  const className = `${plain.map(capital).join('')}Game`
    .replace(/(Game)+$/, 'Game')
    .replace(/^(?=\d|(Arcade|World)Game$)/, 'My');
  return { id, title: words.map(capital).join(' '), className };
}

function templateFiles(template: string, { id, title, className }: Names): ProjectFile[] {
  const fillings: Record<string, string> = { 'my-game': id, 'My Game': title, MyGame: className };
  const folder = packageFile(join('templates', template));
  return readdirSync(folder).map((name) => {
    const text = readFileSync(join(folder, name), 'utf8');
    return [RENAMED[name] ?? name, text.replace(/my-game|My ?Game/g, (blank) => fillings[blank])];
  });
}

async function create(path: string, { from, ...flags }: { readonly from?: string }): Promise<void> {
  const folder = resolve(path);
  const names = namesFrom(basename(folder));
  const builtIn: string[] = JSON.parse(readFileSync(packageFile('dist/games/index.json'), 'utf8'));
  if (builtIn.includes(names.id) || names.id === 'coinop') {
    throw new Error(`Coinop already uses the id "${names.id}". Choose another name, such as my-${names.id}.`);
  }
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error(`${path} is a file. Choose another name.`);
  // Each other flag is named after its template.
  const [template = 'arcade'] = Object.keys(flags);
  const game =
    from === undefined ? templateFiles(template, names) : await copyOfGame(from, names.id, names.title);
  const files = [...templateFiles('project', names), ...game];
  files.push(['package.json', `${JSON.stringify(newManifest(names.id, folder), null, 2)}\n`]);
  const taken = files.map(([name]) => name).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0) {
    throw new Error(`${path} already has ${taken.join(', ')}, so nothing was written. Choose another name.`);
  }
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  const goThere = folder === resolve('.') ? [] : [`cd ${/^[\w./-]+$/.test(path) ? path : `"${path}"`}`];
  const steps = [...goThere, 'npm install', 'npm run dev'].map((step) => `  ${step}`);
  console.log(`${names.title} is ready, in ${join(path, 'index.ts')}. To play it:\n\n${steps.join('\n')}`);
}

export function newCommand(): Command {
  return new Command('new')
    .description('start a game of your own')
    .argument('<name>', 'the folder to make, which also names the game')
    .option('--table', 'a turn-based game with hidden cards, rather than an arcade game')
    .addOption(new Option('--world', 'a game whose players share one world').conflicts('table'))
    .addOption(new Option('--board', 'a turn-based game with a picture').conflicts(['table', 'world']))
    .addOption(
      new Option('--from <id>', 'a copy of a built-in game, such as snake').conflicts([
        'table',
        'world',
        'board',
      ]),
    )
    .action(create);
}
