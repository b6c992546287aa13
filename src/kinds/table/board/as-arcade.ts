// A table that nobody plays is one picture, so it can pass for a solo game. Cabinets and video then show it.
import type { Renderer, View } from '../../../engine/drawing.ts';
import { Rng } from '../../../engine/rng.ts';
import { type ArcadeGame, type ArcadeGameClass, sizeOf } from '../../arcade/contract.ts';
import type { Replay } from '../../arcade/replay.ts';
import { botChoice } from '../bot.ts';
import type { TableGame } from '../contract.ts';
import { phraseText } from '../phrase.ts';
import { TablePlayback, type TableReplay } from '../replay.ts';
import { Table } from '../table.ts';
import type { TableView } from '../view.ts';
import { drawBoard } from './draw.ts';

const TICKS_PER_MOVE = 30;
const SLIDING_TICKS = 6;
const WORDS_SIZE = [240, 240] as const;
const LOG_LINES = 4;
const SHOWN_SEATS = 3;

/** The table after so many moves, or nothing once there are no more. */
type Views = (moves: number) => TableView | undefined;

/** Stands in for the picture of a game that has none. */
function drawWords(r: Renderer, table: TableView, language: string): void {
  const [width, height] = WORDS_SIZE;
  const wrapped = { align: 'center', wrap: true, maxWidth: width - 16 } as const;
  const notes = table.notes ?? [];
  r.clear('#1d1838');
  const heading = table.announcement ? phraseText(table.announcement, table, language) : table.game.title;
  r.text(heading, width / 2, 12, { ...wrapped, color: '#ffd23f' });
  const lines =
    notes.length > 0
      ? notes.map(({ text = '' }) => text)
      : table.log.slice(-LOG_LINES).map((line) => phraseText(line, table, language));
  const step = Math.min(40, (height - 76) / Math.max(1, lines.length));
  for (const [at, line] of lines.entries()) {
    r.rect(4, 72 + at * step, width - 8, step - 3, '#2b2556');
    r.text(line, width / 2, 74 + at * step, { ...wrapped, wrap: step > 24, size: 7 });
  }
}

/** `open` is called for each run. What it gives is kept apart from the run's fields, which are copied. */
function shownTable(game: TableGame, open: (seed: number) => Views): ArcadeGameClass {
  const opened = new Map<number, Views>();
  const viewsOf = (seed: number): Views => {
    const views = opened.get(seed) ?? open(seed);
    opened.clear();
    return opened.set(seed, views) && views;
  };
  class Shown implements ArcadeGame {
    score = 0;
    over = false;
    events: string[] = [];
    private ticks = 0;
    private readonly seed: number;

    constructor(seed: number) {
      this.seed = seed;
    }

    update(): void {
      this.ticks++;
      this.over = !viewsOf(this.seed)(Math.floor((this.ticks + 1) / TICKS_PER_MOVE));
    }

    render(r: Renderer, view: View): void {
      const views = viewsOf(this.seed);
      const moves = Math.floor(this.ticks / TICKS_PER_MOVE);
      const table = views(moves);
      if (!table) return;
      if (!game.render) {
        drawWords(r, table, view.language);
        return;
      }
      const names = table.players.map(({ name }) => name);
      const progress = Math.min(1, (this.ticks % TICKS_PER_MOVE) / SLIDING_TICKS);
      const previous = moves > 0 ? views(moves - 1)?.scene : undefined;
      const seen = { ...view, names, turned: false, begun: [], previous, progress };
      drawBoard(game, r, table.scene, seen, { lastMove: table.lastMove });
    }
  }
  const { id, title, version, assets } = game;
  return Object.assign(Shown, { id, title, version, assets, size: game.render ? sizeOf(game) : WORDS_SIZE });
}

/** The game as its weakest bots play it, seen by a spectator. */
export function playedByBots(game: TableGame): ArcadeGameClass {
  const length = Math.max(game.seats[0], Math.min(game.seats[1], SHOWN_SEATS));
  const seats = Array.from({ length }, (_, seat) => ({ name: `P${seat + 1}` }));
  const Shown = shownTable(game, (seed) => {
    const random = new Rng(seed);
    const table = new Table(game, {
      seed: random
        .int(2 ** 30)
        .toString(16)
        .padStart(32, '0'),
      seats,
    });
    const views = [table.view('spectator')];
    return (moves) => {
      while (views.length <= moves && !table.places) {
        const { seat } = random.pick(table.waiting());
        if (!table.choose(seat, botChoice(game, { view: table.view(seat), level: 1 })).ok) break;
        views.push(table.view('spectator'));
      }
      return views.at(moves);
    };
  });
  return Object.assign(Shown, { bot: () => () => 0 });
}

/** A table's replay as a solo run of a second a move, seen by a spectator. */
export function playedAsRecorded(
  game: TableGame,
  recorded: TableReplay,
): { Game: ArcadeGameClass; replay: Replay } {
  const playback = new TablePlayback(game, recorded);
  const views = Array.from({ length: playback.moves + 1 }, (_, move) => playback.view(move, 'spectator'));
  const ticks = views.length * TICKS_PER_MOVE - 1;
  const { journal: _, kind: __, seats, ...header } = recorded;
  const name = seats.map((seat) => seat.name).join(' · ');
  return {
    Game: shownTable(game, () => (moves) => views.at(moves)),
    replay: {
      ...header,
      seed: 0,
      mapText: '',
      opts: {},
      seats: [{ name, masks: [[0, ticks]], result: { score: 0, over: true, ticks } }],
    },
  };
}
