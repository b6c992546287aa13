// What `--strict` adds: the finish that every built-in game has.

import type { OptionsSpec } from '../../engine/options.ts';
import { LANGUAGES, type Text } from '../../engine/text.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { CheckContext } from './job.ts';

const MOST_SHOWN = 5;

type Label = Text | undefined;

/** Figures, signs and abbreviations may be one string. Words need every language. */
function isTranslated(text: Text): boolean {
  if (typeof text === 'string') return !/[a-z]{3}/.test(text);
  return LANGUAGES.every((language) => typeof text?.[language] === 'string');
}

export function needTranslations({ find }: CheckContext, texts: readonly Label[]): void {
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

/** What any kind of game may declare. */
type Declared = Pick<ArcadeGameClass, 'title' | 'hint' | 'help' | 'options'> & { readonly bot?: unknown };

/** `labels` are the words that its kind adds. */
export function tryFinish(game: Declared, context: CheckContext, labels: readonly Label[]): void {
  const need = (message: string, fix: string): void => context.find({ kind: 'strict', message, fix });
  for (const name of ['title', 'hint'] as const) {
    const text = game[name];
    if (typeof text === 'object' && LANGUAGES.every((language) => text[language]?.trim())) continue;
    need(`The ${name} is not in every language.`, `Write it as { ${LANGUAGES.join(', ')} }.`);
  }
  if (!game.bot) need('It has no bot.', 'Add "bot", which fills seats and plays in the hall.');
  const help = (game.help ?? []).flatMap(({ name, text }) => [name, text]);
  needTranslations(context, [...optionLabels(game.options), ...help, ...labels]);
}
