// Slips in a table game's rules that a table lets pass, and that would only show as a strange match.

import type { Text } from '../../../engine/text.ts';
import type { TableGame } from '../../../kinds/table/contract.ts';
import type { Ask, Dealer, Player, Ranking, Rules, Values } from '../../../kinds/table/dealer.ts';
import { Found } from '../../check/finding.ts';

/** `pick` goes through `act`. */
const PROMPTS = [
  'act',
  'select',
  'look',
  'share',
  'choose',
  'list',
  'order',
  'number',
  'confirm',
  'move',
  'write',
] as const;

/** The stack leads to the maker's line. */
function slip(message: string, fix: string, at: Error = new Error()): Found {
  return new Found('contract', message, fix, at);
}

function holdSlots(text: Text = '', values: Values = {}): void {
  for (const words of typeof text === 'string' ? [text] : Object.values(text)) {
    for (const [slot, name] of words.matchAll(/\{(\w+)\}/g)) {
      if (!Object.hasOwn(values, name))
        throw slip(`Nothing fills ${slot} in "${words}".`, `Give "${name}" among its values.`);
    }
  }
}

function holdCounters(table: Dealer): void {
  for (const { counters } of [table, ...table.players]) {
    for (const [name, value] of Object.entries(counters)) {
      if (Number.isFinite(value)) continue;
      throw slip(
        `The counter "${name}" is ${value}.`,
        'Only those declared in "counters" start at 0: check its name, and its "on".',
      );
    }
  }
}

function holdPrompts([place]: Iterable<Error> = []): void {
  if (place) throw slip('This prompt is never put to its player.', 'Write "yield*" before it.', place);
}

function watchWords<Name extends string>(
  speaker: Record<Name, (text: Text, values?: Values) => void>,
  name: Name,
): void {
  const say = speaker[name].bind(speaker);
  speaker[name] = (text, values) => {
    holdSlots(text, values);
    say(text, values);
  };
}

/** Keeps the place of each prompt in `unasked` from when it is made until it is waited for. */
function watchPrompts(player: Player, unasked: Set<Error>): void {
  for (const name of PROMPTS) {
    const prompt = player[name].bind(player) as (ask: Ask) => Rules<unknown>;
    const watched = (ask: Ask): Rules<unknown> => {
      holdSlots(ask.text, ask.values);
      const place = new Error();
      unasked.add(place);
      return (function* () {
        unasked.delete(place);
        return yield* prompt(ask);
      })();
    };
    Object.assign(player, { [name]: watched });
  }
}

/** The same game, but its rules throw a finding at a slip. */
export function watchForSlips(game: TableGame): TableGame {
  const unaskedAt = new WeakMap<Dealer, Set<Error>>();
  return {
    ...game,
    setup(table: Dealer): ReturnType<NonNullable<TableGame['setup']>> {
      const unasked = new Set<Error>();
      unaskedAt.set(table, unasked);
      watchWords(table, 'log');
      watchWords(table, 'announce');
      for (const player of table.players) {
        watchWords(player, 'tell');
        watchPrompts(player, unasked);
      }
      return game.setup?.(table);
    },
    *play(table: Dealer): Rules<Ranking> {
      const rules = game.play(table);
      if (typeof rules?.next !== 'function')
        throw slip('"play" is not a generator.', 'Write a star before it: *play(table) { … }');
      let ranking: Ranking;
      try {
        ranking = yield* rules;
      } catch (error) {
        // Rules that take a prompt for its answer soon throw, and somewhere else.
        if (error instanceof TypeError) holdPrompts(unaskedAt.get(table));
        throw error;
      }
      holdPrompts(unaskedAt.get(table));
      holdCounters(table);
      return ranking;
    },
  };
}
