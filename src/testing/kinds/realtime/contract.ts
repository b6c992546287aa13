// Holds a real-time game's class to its contract, for makers whom no compiler has told.
import { ALL_BUTTONS } from '../../../engine/buttons.ts';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { EVERY_GAME } from '../../check/contract.ts';
import {
  breaches,
  isCount,
  isFunction,
  isRecord,
  isString,
  isText,
  listOf,
  maybe,
  oneOf,
  type Problem,
  shaped,
  type Term,
  type Test,
} from '../../check/shapes.ts';

const isBit: Test = (value) => isCount(value) && (value as number) <= ALL_BUTTONS;
const isSize: Test = (value) => listOf(isCount)(value) && (value as number[]).length === 2;
/** `'a'` and `' '` are what a key types, and would never be pressed. */
const isKeyCode: Test = (value) => typeof value === 'string' && /^[A-Z]\w+$/.test(value);

const isControls = shaped({
  buttons: maybe(listOf(shaped({ bit: isBit, label: isText, keys: maybe(listOf(isKeyCode)) }))),
  touch: maybe(oneOf('buttons', 'stick', 'swipe')),
  axes: maybe(oneOf('stick', 'pointer')),
});
const isMode = shaped({ id: isString, title: isText, opts: isRecord, rank: oneOf('score', 'ticks') });

const SIZE = '[width, height] in whole pixels';

const ARCADE_CLASS: readonly Term[] = [
  ['family', 'a string', maybe(isString)],
  ['tickRate', '30 or 60', maybe(oneOf(30, 60))],
  ['size', SIZE, maybe(isSize)],
  ['portraitSize', SIZE, maybe(isSize)],
  ['miniSize', SIZE, maybe(isSize)],
  ['goal', "'score', 'survive' or 'finish'", maybe(oneOf('score', 'survive', 'finish'))],
  ['matchMinutes', 'a whole number from 1 to 60', maybe((value) => isCount(value) && Number(value) <= 60)],
  ['maxTicks', 'a whole number from 1', maybe(isCount)],
  ['dailyTries', 'a whole number from 1', maybe(isCount)],
  [
    'controls',
    "{ buttons: [{ bit, label, keys: ['KeyC'] }], touch: 'buttons' | 'stick' | 'swipe', axes: 'stick' | 'pointer' }, or any part of that",
    maybe(isControls),
  ],
  ['modes', "a list of { id, title, opts, rank: 'score' | 'ticks' }", maybe(listOf(isMode))],
  [
    'practiceModes',
    'a list of { id, title, opts }',
    maybe(listOf(shaped({ id: isString, title: isText, opts: isRecord }))),
  ],
  ['teams', 'true or false', maybe(oneOf(true, false))],
  ['levels', 'a function', maybe(isFunction)],
];

const MEDALS = {
  score: ['[bronze, silver, gold]: three scores above 0, each higher than the last', areMedals(1)],
  ticks: ['[bronze, silver, gold]: three times in ticks, each lower than the last', areMedals(-1)],
} as const;

/** Each medal must be harder than the last: `better` is the sign of a step that is. */
function areMedals(better: 1 | -1): Test {
  return maybe(
    (value) =>
      Array.isArray(value) &&
      value.length === 3 &&
      value.every((figure) => Number.isFinite(figure) && figure > 0) &&
      [1, 2].every((at) => Math.sign(value[at] - value[at - 1]) === better),
  );
}

function medalProblems(Game: ArcadeGameClass): Problem[] {
  const { modes = [] } = Game;
  return [
    ...breaches(Game, [['medals', ...MEDALS[modes[0]?.rank ?? 'score']]], 'static '),
    ...modes.flatMap((mode, at) =>
      breaches(mode, [['medals', ...MEDALS[mode.rank]]], `static modes[${at}].`),
    ),
  ];
}

export function classProblems(Game: unknown, more: readonly Term[] = []): Problem[] {
  if (typeof Game === 'function' && Game.prototype) {
    const problems = breaches(Game, [...EVERY_GAME, ...ARCADE_CLASS, ...more], 'static ');
    return problems.length > 0 ? problems : medalProblems(Game as ArcadeGameClass);
  }
  const fix = "Export the game's class itself, or tableGame({ kind: 'table', … }).";
  return [{ message: 'The default export is not a game.', fix }];
}
