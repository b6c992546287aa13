// `coinop check`, without its printing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gameEntries } from '../../server/game-files.ts';
import { packageFile } from '../../server/package-files.ts';
import { findBanned } from './banned.ts';
import { withCause } from './causes.ts';
import type { Finding } from './finding.ts';
import { buildGame, type GameBuild, placeInStack } from './game-build.ts';
import { type CheckJob, type CheckMessage, type CheckSettings, NOTES_PIPE } from './job.ts';
import { goldensFolder } from './project.ts';

const HEAP_MEGABYTES = 512;

/** How one game fared. It passed if it has no findings. */
export interface Report {
  readonly entry: string;
  /** Undefined when the game could not be loaded, or has none. */
  readonly id?: string;
  readonly findings: readonly Finding[];
  /** Worth knowing, but no fault. */
  readonly remarks: readonly string[];
}

function crashFinding(output: string): Finding {
  if (/out of memory|invalid (array|table) (size|length)|invalid size/i.test(output)) {
    const fix = 'Look for a loop that keeps adding to a list, and give it an end that must come.';
    return { kind: 'endless', message: `The game used more than ${HEAP_MEGABYTES} MB of memory.`, fix };
  }
  const message = `The game ended the process that was checking it. ${output.trim().slice(-500)}`.trim();
  return {
    kind: 'load',
    message,
    fix: 'Rules must not wait for anything, exit, or throw later from a promise.',
  };
}

/** Tries a game in a process of its own, and gives all that it had to say. */
async function runJob(job: CheckJob): Promise<CheckMessage[]> {
  const program = [`--max-old-space-size=${HEAP_MEGABYTES}`, packageFile('dist/check-process.js')];
  const child = spawn(process.execPath, program, { stdio: ['pipe', 'ignore', 'pipe', 'pipe'] });
  // A process that ends before it has read its job is reported below, by what it printed.
  child.stdin?.on('error', () => {}).end(JSON.stringify(job));
  const [lines, output] = await Promise.all([
    text(child.stdio[NOTES_PIPE] as Readable),
    text(child.stderr as Readable),
    once(child, 'close'),
  ]);
  const notes: CheckMessage[] = lines
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  return notes.at(-1)?.type === 'end'
    ? notes
    : [...notes, { type: 'finding', finding: crashFinding(output) }];
}

async function checkBuild(build: GameBuild, settings: CheckSettings): Promise<Report> {
  const { entry, source } = build;
  if (source === undefined) return { entry, findings: build.problems, remarks: [] };
  const findings = findBanned(source, build.placeOf);
  const remarks: string[] = [];
  let id: string | undefined;
  // A replay that other engines may play differently is not worth keeping.
  const record = settings.record && findings.length === 0;
  for (const note of await runJob({ ...settings, record, source, goldens: goldensFolder(entry) })) {
    if (note.type === 'game') id = note.id;
    if (note.type === 'remark') remarks.push(note.remark);
    if (note.type !== 'finding') continue;
    const { stack, ...finding } = withCause(note.finding);
    findings.push({ ...finding, place: placeInStack(build, stack) });
  }
  return { entry, id, findings, remarks: findings.length === 0 ? remarks : [] };
}

async function buildsAt(path: string): Promise<GameBuild[]> {
  return Promise.all((await gameEntries(path)).map(buildGame));
}

/** Checks every game in some files and folders, and yields each report as soon as it is ready. */
export async function* checkGames(
  paths: readonly string[],
  settings: CheckSettings = {},
): AsyncGenerator<Report> {
  const builds = (await Promise.all(paths.map(buildsAt))).flat();
  const owners = new Map<string | undefined, string>();
  for (const build of new Map(builds.map((each) => [each.entry, each])).values()) {
    const report = await checkBuild(build, settings);
    const owner = owners.get(report.id);
    if (report.id !== undefined && !owner) owners.set(report.id, report.entry);
    const clash: Finding = {
      kind: 'contract',
      message: `${owner} has the same id.`,
      fix: 'Give each game its own.',
    };
    yield owner ? { ...report, findings: [...report.findings, clash] } : report;
  }
}
