import type { Effect, Renderer, SeatInput, Sprite, WorldGame, WorldOptions, WorldView } from 'coinop';
import { DOWN, LEFT, RIGHT, Rng, UP } from 'coinop';

// The screen is 160 by 192 pixels, and there are 30 ticks a second.
const [WIDTH, TOP, BOTTOM] = [160, 16, 192];
const REACH = 8;
const COINS_TO_WIN = 10;

const COLORS = { y: '#ffd23f', o: '#e08e0b', k: '#10122b', w: '#ffffff' };
const RUNNER: Sprite = { colors: COLORS, rows: ['.www.', 'w.w.w', 'wwwww', '.www.', 'w...w'] };
const COIN: Sprite = { colors: COLORS, rows: ['.yyy.', 'ywyyo', 'ywyyo', 'yyyyo', '.ooo.'] };
const BIG = { scale: 2, centered: true };

type Spot = { x: number; y: number };

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

// The same seed and buttons must always give the same match: that is all it takes to play it online, with no netcode.
// So keep what changes in fields, and take chance only from `rng`. `coinop check` tells you when you slip.
export default class MyGame implements WorldGame {
  static kind = 'world' as const;
  static id = 'my-game';
  static title = 'My Game';
  static hint = 'Get to each coin first. Ten coins win.';
  static seats = [2, 8];
  static teams = true;
  static glides = ['runners']; // When a rival's late news moves these, they glide there.
  static controls = {
    buttons: [
      { bit: UP, label: 'Up' },
      { bit: DOWN, label: 'Down' },
      { bit: LEFT, label: 'Left' },
      { bit: RIGHT, label: 'Right' },
    ],
  };

  over = false;
  events: string[] = []; // Sounds to play, by name.
  effects: Effect[] = []; // Sparks and shakes, which the kit animates.
  ticks = 0;
  scores: number[];
  runners: Spot[];
  coin: Spot;
  rng: Rng;

  constructor(seed: number, _mapText: string, { seats }: WorldOptions) {
    this.rng = new Rng(seed);
    this.scores = new Array(seats).fill(0);
    this.runners = this.scores.map(() => this.anywhere());
    this.coin = this.anywhere();
  }

  anywhere(): Spot {
    return { x: this.rng.between(REACH, WIDTH - REACH), y: this.rng.between(TOP + REACH, BOTTOM - REACH) };
  }

  /** Plays one tick. Each seat's `mask` has a bit for each button that is down. */
  update(inputs: readonly SeatInput[]): void {
    const { coin } = this;
    this.ticks++;
    for (const [seat, runner] of this.runners.entries()) {
      const step = (button: number): number => (inputs[seat].mask & button ? 2 : 0);
      runner.x = clamp(runner.x + step(RIGHT) - step(LEFT), REACH, WIDTH - REACH);
      runner.y = clamp(runner.y + step(DOWN) - step(UP), TOP + REACH, BOTTOM - REACH);
      if (Math.abs(runner.x - coin.x) > REACH || Math.abs(runner.y - coin.y) > REACH) continue;
      this.scores[seat]++;
      this.events.push('coin');
      this.effects.push({ type: 'burst', ...coin, color: COLORS.y });
      this.coin = this.anywhere();
    }
    this.over = this.scores.some((score) => score >= COINS_TO_WIN);
  }

  /** Draws the world, and never changes it. */
  render(r: Renderer, view: WorldView<this>): void {
    r.clear(COLORS.k);
    r.rect(0, 0, WIDTH, TOP, '#2f3573');
    r.sprite(COIN, this.coin.x, this.coin.y, BIG);
    for (const [seat, { x, y }] of this.runners.entries()) {
      const color = view.colors[seat];
      if (view.seats.includes(seat)) r.circle(x, y, REACH + 1, color, 1);
      r.sprite(RUNNER, x, y, { ...BIG, tint: color });
      r.text(view.signs[seat] + view.names[seat], x, y - 14, { color, size: 5, align: 'center' });
      // A coin may turn out to have been a rival's, so the score shown is the one that the server has confirmed.
      r.text(view.confirmed.scores[seat], 4 + 19 * seat, 4, { color });
    }
  }

  /** Optional: fills empty seats in a room, and plays in the hall. A lower level rests more. */
  static bot(game: MyGame, seat: number, level: number): () => number {
    return () => {
      if ((game.ticks + 7 * seat) % 30 >= 10 + 4 * level) return 0;
      const [x, y] = [game.coin.x - game.runners[seat].x, game.coin.y - game.runners[seat].y];
      return (x > 1 ? RIGHT : x < -1 ? LEFT : 0) | (y > 1 ? DOWN : y < -1 ? UP : 0);
    };
  }
}
