// Members that a game declares and that its kind never looks at: misspelt ones, and those of another kind.
import { type AnyNode, parse } from 'acorn';
import { meantName } from './meant-name.ts';
import { MEMBERS } from './members.ts';
import type { Problem } from './shapes.ts';
import { keyOf, walk } from './syntax.ts';

type KindName = keyof typeof MEMBERS.declared;

const KIND_WORDS: Record<KindName, string> = {
  arcade: 'an arcade game',
  world: 'a world',
  table: 'a table game',
};

/** Where another kind's member has a counterpart in this one. */
const INSTEAD: Record<KindName, Readonly<Record<string, string>>> = {
  arcade: {
    seats:
      "Remove it: any number race, each on a board of their own. For one field that all share, add static kind = 'world'.",
  },
  world: {
    goal: 'Rank the seats with places(), or by "scores".',
    maxTicks: 'Count ticks in update, and set "over".',
    modes: 'Offer a choice in "options".',
    receive: 'All seats share one world, so change it in update.',
    renderMini: 'Everyone sees the one world, through render.',
  },
  table: {
    controls: 'Players answer prompts. For taps and keys on a picture, give "spots".',
    tickRate: 'A table has no ticks: "play" waits for answers.',
    update: 'A table has no ticks: write its rules in *play(table).',
    modes: 'Offer a choice in "options".',
  },
};

/** The names that a bundle reads from anything, and those that it reads from a class. A member that the game uses is its own affair. */
function namesRead(source: string): { ofAny: Set<unknown>; ofClass: Set<unknown> } {
  const [ofAny, ofClass] = [new Set(), new Set()];
  const isClass = (node: AnyNode, around: readonly AnyNode[]): boolean =>
    (node.type === 'Identifier' && /^_?[A-Z]/.test(node.name)) ||
    (node.type === 'MemberExpression' && keyOf(node) === 'constructor') ||
    (node.type === 'ThisExpression' && around.some((outer) => 'static' in outer && outer.static));
  walk(parse(source, { ecmaVersion: 'latest', sourceType: 'module' }), (node, around) => {
    const [parent] = around;
    if (node.type === 'Property' && parent.type === 'ObjectPattern') ofAny.add(keyOf(node));
    if (node.type !== 'MemberExpression') return;
    if (parent.type === 'AssignmentExpression' && parent.left === node) return;
    ofAny.add(keyOf(node));
    if (isClass(node.object, around)) ofClass.add(keyOf(node));
  });
  return { ofAny, ofClass };
}

/** With those of its base classes. */
function namesIn(holder: object): string[] {
  if (holder === Function.prototype || holder === Object.prototype || holder === null) return [];
  return [...Object.getOwnPropertyNames(holder), ...namesIn(Object.getPrototypeOf(holder))];
}

function misspelt(holder: object, name: string, known: readonly string[]): string | undefined {
  const meant = meantName(
    name,
    known.filter((other) => !(other in holder)),
  );
  return meant && `Did you mean "${meant}"?`;
}

function ofAnotherKind(kind: KindName, name: string, lists: Record<string, string[]>): string | undefined {
  const owner = Object.keys(lists).find((other) => lists[other].includes(name)) as KindName | undefined;
  if (!owner) return undefined;
  return Object.hasOwn(INSTEAD[kind], name)
    ? INSTEAD[kind][name]
    : `Remove it: it is for ${KIND_WORDS[owner]}.`;
}

function problem(kind: KindName, member: string, fix: string | undefined): Problem[] {
  return fix ? [{ message: `"${member}" is ignored in ${KIND_WORDS[kind]}.`, fix }] : [];
}

function strayParts(kind: KindName, game: object, prefix: string): Problem[] {
  return Object.entries(MEMBERS.parts[kind]).flatMap(([part, known]) =>
    Object.keys(Reflect.get(game, part) ?? {})
      .filter((name) => !known.includes(name))
      .flatMap((name) =>
        problem(
          kind,
          `${prefix}${part}.${name}`,
          misspelt({}, name, known) ?? `It may have ${known.join(', ')}.`,
        ),
      ),
  );
}

export function ignoredInTable(game: object): Problem[] {
  const known = MEMBERS.declared.table;
  const others = { arcade: [...MEMBERS.declared.arcade, 'update'], world: MEMBERS.declared.world };
  const strays = Object.keys(game).filter((name) => !known.includes(name));
  const undrawn = 'render' in game ? [] : MEMBERS.needRender.filter((name) => name in game);
  return [
    ...strays.flatMap((name) =>
      problem('table', name, ofAnotherKind('table', name, others) ?? misspelt(game, name, known)),
    ),
    ...undrawn.flatMap((name) => problem('table', name, 'It is for a picture: add "scene" and "render".')),
    ...strayParts('table', game, ''),
  ];
}

/** `game` is a new one of the class, and `source` is its bundle, not minified. */
export function ignoredInClass(kind: 'arcade' | 'world', game: object, source: string): Problem[] {
  const Game = game.constructor;
  const read = namesRead(source);
  const [declared, running] = [MEMBERS.declared[kind], MEMBERS.running[kind]];
  const statics = namesIn(Game)
    .filter((name) => !['length', 'name', 'prototype', ...declared].includes(name) && !read.ofClass.has(name))
    .flatMap((name) => {
      const misplaced = running.includes(name) && !(name in game) ? 'Remove the word "static".' : undefined;
      const fix = misplaced ?? ofAnotherKind(kind, name, MEMBERS.declared) ?? misspelt(Game, name, declared);
      return problem(kind, `static ${name}`, fix);
    });
  const members = namesIn(game)
    .filter((name) => !running.includes(name) && !read.ofAny.has(name))
    .flatMap((name) => {
      const misplaced = declared.includes(name) && !(name in Game) ? 'Write "static" before it.' : undefined;
      const fix = misplaced ?? misspelt(game, name, running) ?? ofAnotherKind(kind, name, MEMBERS.running);
      return problem(kind, name, fix);
    });
  return [...statics, ...members, ...strayParts(kind, Game, 'static ')];
}
