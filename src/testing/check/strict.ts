// What `--strict` adds: the finish that every built-in game has.

import type { OptionsSpec } from '../../engine/options.ts';
import { LANGUAGES, type Text } from '../../engine/text.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { Runner } from '../../kinds/arcade/runner.ts';
import type { TableGame } from '../../kinds/table/contract.ts';
import { botHands, play, type Subject, ticksIn } from '../kinds/arcade/play.ts';
import type { Examiner } from './job.ts';

const SEED = 7;
const BOT_LEVELS = [1, 5];
const MINUTES_TO_SCORE = 3;
const MOST_SHOWN = 5;

type Label = Text | undefined;

/** Figures, signs and abbreviations may be one string. Words need every language. */
function isTranslated(text: Text): boolean {
  if (typeof text === 'string') return !/[a-z]{3}/.test(text);
  return LANGUAGES.every((language) => typeof text?.[language] === 'string');
}

function needTranslations({ find }: Examiner, texts: readonly Label[]): void {
  const lacking = texts.filter((text) => text !== undefined && !isTranslated(text));
  if (lacking.length === 0) return;
  const shown = [...new Set(lacking.map((text) => JSON.stringify(text)))].slice(0, MOST_SHOWN);
  const fix = `Write each as { ${LANGUAGES.join(', ')} }.`;
  find({ kind: 'strict', message: `Some words lack a language: ${shown.join(', ')}.`, fix });
}

function optionLabels(options: OptionsSpec = {}): Label[] {
  return Object.values(options).flatMap((option) => [
    option.label,
    option.help,
    option.group,
    ...(option.type === 'number' ? [option.unit, ...Object.values(option.names ?? {})] : []),
    ...(option.type === 'choice' ? Object.values(option.choices) : []),
  ]);
}

function tryFinish(game: ArcadeGameClass | TableGame, examiner: Examiner, labels: readonly Label[]): void {
  const need = (message: string, fix: string): void => examiner.find({ kind: 'strict', message, fix });
  for (const name of ['title', 'hint'] as const) {
    const text = game[name];
    if (typeof text === 'object' && LANGUAGES.every((language) => text[language]?.trim())) continue;
    need(`The ${name} is not in every language.`, `Write it as { ${LANGUAGES.join(', ')} }.`);
  }
  if (!game.bot) need('It has no bot.', 'Add "bot", which fills seats and plays in the hall.');
  const help = (game.help ?? []).flatMap(({ name, text }) => [name, text]);
  needTranslations(examiner, [...optionLabels(game.options), ...help, ...labels]);
}

export function tryDrawnWords(subject: Subject, words: ReadonlySet<Text>): void {
  // A plain string may have been translated by the game itself, from `view.language`.
  if (subject.strict)
    needTranslations(
      subject,
      [...words].filter((text) => typeof text !== 'string'),
    );
}

export function tryArcadeFinish(subject: Subject): void {
  const { Game } = subject;
  const { game } = new Runner(Game, { seed: SEED });
  tryFinish(Game, subject, [
    ...(Game.controls?.buttons ?? []).map(({ label }) => label),
    ...(Game.modes ?? []).map(({ title }) => title),
    ...(game.stats?.() ?? []).map(({ label }) => label),
  ]);
  const hasScored = (runner: Runner): boolean => runner.game.score > game.score;
  const ticks = ticksIn(subject, MINUTES_TO_SCORE * 60);
  for (const level of BOT_LEVELS) {
    const hands = botHands(subject, level);
    if (!hands || hasScored(play(subject, { setup: { seed: SEED }, hands, ticks, until: hasScored })))
      continue;
    const message = `The bot of level ${level} did not score in ${MINUTES_TO_SCORE} minutes, with seed ${SEED}.`;
    subject.find({ kind: 'strict', message, fix: 'Make it play well enough to be worth watching.' });
  }
}

export function tryTableFinish(game: TableGame, examiner: Examiner): void {
  const parts = [game.zones, game.sharedZones, game.counters].flatMap((each) => Object.values(each ?? {}));
  tryFinish(
    game,
    examiner,
    parts.map(({ label }) => label),
  );
}
