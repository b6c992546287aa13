import { type ArcadeGame, type Effect, LEFT, type Renderer, RIGHT, Rng, type Sprite } from 'coinop';

// The screen is 160 by 192 pixels, and there are 30 ticks a second.
const WIDTH = 160;
const GROUND = 180;
const RUN_SPEED = 3;
const REACH = 9;

const COLORS = { y: '#ffd23f', o: '#e08e0b', c: '#4de1ff', k: '#10122b', r: '#ff4d6d', w: '#ffffff' };
const CATCHER: Sprite = { colors: COLORS, rows: ['w.....w', 'ccccccc', 'ckccckc', 'cckkkcc', '.c...c.'] };
const COIN: Sprite = { colors: COLORS, rows: ['.yyy.', 'ywyyo', 'ywyyo', 'yyyyo', '.ooo.'] };
const BOMB: Sprite = { colors: COLORS, rows: ['...y.', '.rrr.', 'rwrrr', 'rrrrr', '.rrr.'] };
const BIG = { scale: 2, centered: true };

type Drop = { x: number; y: number; speed: number; isBomb: boolean };

// The same seed and buttons must always give the same run: that is all it takes to get races, boards and replays.
// So keep what changes in fields, and take chance only from `rng`. `coinop check` tells you when you slip.
export default class MyGame implements ArcadeGame {
  static id = 'my-game';
  static title = 'My Game';
  static hint = 'Catch coins, dodge bombs. Each coin in a row is worth more.';
  static controls = {
    buttons: [
      { bit: LEFT, label: 'Left' },
      { bit: RIGHT, label: 'Right' },
    ],
  };

  score = 0;
  over = false;
  events: string[] = []; // Sounds to play, by name.
  effects: Effect[] = []; // Sparks and shakes, which the kit animates.
  x = WIDTH / 2;
  lives = 3;
  streak = 0;
  ticks = 0;
  nextDropAt = 0;
  drops: Drop[] = [];
  rng: Rng;

  constructor(seed: number) {
    this.rng = new Rng(seed);
  }

  /** Plays one tick. `mask` has a bit for each button that is down. */
  update(mask: number): void {
    if (mask & LEFT) this.x = Math.max(REACH, this.x - RUN_SPEED);
    if (mask & RIGHT) this.x = Math.min(WIDTH - REACH, this.x + RUN_SPEED);
    if (this.ticks++ >= this.nextDropAt) {
      this.nextDropAt += Math.max(4, 18 - this.ticks / 120);
      const speed = this.rng.float(1.5, 2.5) + this.ticks / 900;
      this.drops.push({ x: this.rng.between(8, WIDTH - 8), y: 0, speed, isBomb: this.rng.chance(0.35) });
    }
    for (const drop of this.drops) {
      drop.y += drop.speed;
      if (drop.y < GROUND - REACH) continue;
      if (Math.abs(drop.x - this.x) <= REACH) this.catch(drop);
      else if (!drop.isBomb) this.streak = 0;
    }
    this.drops = this.drops.filter((drop) => drop.y < GROUND - REACH);
    this.over = this.lives <= 0;
  }

  catch({ x, y, isBomb }: Drop): void {
    this.events.push(isBomb ? 'explode' : 'coin');
    this.effects.push({ type: 'burst', x, y, color: isBomb ? COLORS.r : COLORS.y });
    if (isBomb) {
      this.lives--;
      this.effects.push({ type: 'shake', strength: 4 });
    } else {
      this.score += ++this.streak * 10;
      this.effects.push({ type: 'text', x, y: y - 12, text: `+${this.streak * 10}`, color: COLORS.w });
    }
  }

  /** Draws the game, and never changes it. */
  render(r: Renderer): void {
    r.clear(COLORS.k);
    r.rect(0, GROUND, WIDTH, 12, '#2f3573');
    for (const drop of this.drops) r.sprite(drop.isBomb ? BOMB : COIN, drop.x, drop.y, BIG);
    r.sprite(CATCHER, this.x, GROUND - 5, BIG);
    r.text(this.score, 4, 4);
    for (let life = 1; life <= this.lives; life++) r.sprite(CATCHER, WIDTH - 10 * life, 5);
  }

  /** Optional: fills empty seats in a room, and plays in the hall. A higher level looks further up. */
  static bot(game: MyGame, level: number): () => number {
    return () => {
      const [next] = game.drops.filter((drop) => drop.y > 125 - 25 * level).sort((a, b) => b.y - a.y);
      if (!next) return 0;
      const gap = next.x - game.x;
      if (!next.isBomb) return Math.abs(gap) < RUN_SPEED ? 0 : gap > 0 ? RIGHT : LEFT;
      return Math.abs(gap) > REACH + RUN_SPEED ? 0 : next.x > WIDTH / 2 ? LEFT : RIGHT;
    };
  }
}
