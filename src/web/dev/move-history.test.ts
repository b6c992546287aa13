import { expect, it } from 'vitest';
import { hashState } from '../../engine/state.ts';
import { A, type ArcadeGameClass, UP } from '../../index.ts';
import { toy, turns } from '../../kinds/table/fixtures/toy.ts';
import { type ArcadeSimulation, beginArcade, type Tick } from '../kinds/arcade/dev/arcade-simulation.ts';
import { StaleMove, type TableMove, TableSimulation } from '../kinds/table/dev/table-simulation.ts';
import { MoveHistory } from './move-history.ts';

function poker({ worth = 1, throwsAt = -1, endsAt = -1 } = {}): ArcadeGameClass {
  return class {
    static id = 'poker';
    static title = 'Poker';
    score = 0;
    over = false;
    events = [];
    outbox = [];
    ticks = 0;
    pokedAt = [];
    update(mask) {
      if (mask & A) {
        this.score += worth;
        this.outbox.push({ to: 'rivals', type: 'poke' });
      }
      if (this.ticks === throwsAt) throw new Error('A bug');
      this.over = ++this.ticks === endsAt;
    }
    receive() {
      this.pokedAt.push(this.ticks);
    }
    render() {}
    static bot = () => () => A;
  };
}

const begin =
  (Game: ArcadeGameClass, lags = [0]) =>
  () =>
    beginArcade(Game, { seed: 1, mapText: '', opts: {}, lags, botLevel: 3 });

function recorded(ticks: Tick[], lags = [0]) {
  const history = new MoveHistory<Tick, ArcadeSimulation>();
  history.load(begin(poker(), lags));
  for (const tick of ticks) history.record(tick);
  return {
    history,
    seen: (page = 0, seat = page) => history.simulation.page(page).pictures.get(seat).picture,
  };
}

it('keeps the whole run through code that throws or ends sooner, and returns to its end on a fix', () => {
  const { history, seen } = recorded([[A], [0], ['bot'], [A]]);
  history.load(begin(poker({ throwsAt: 2 })));
  expect([history.position, seen().score, String(history.failure?.error)]).toEqual([2, 1, 'Error: A bug']);
  history.load(begin(poker({ endsAt: 1 })));
  expect([history.position, history.ended, history.failure]).toEqual([1, true, undefined]);
  history.load(begin(poker({ worth: 10 })));
  expect([history.position, seen().score]).toEqual([4, 30]);
});

it('keeps what follows a rewind until a new move replaces it', () => {
  const { history, seen } = recorded([[A], [A], [A]]);
  history.seek(1);
  expect([seen().score, history.length]).toEqual([1, 3]);
  history.record([0]);
  expect([seen().score, history.length]).toEqual([1, 2]);
});

it.each([0, 300, 2000])('plays one tick a move with %i ms of lag, and rewinds to the same match', (lag) => {
  // A button stays held, since the board of a player who rests is shown further behind.
  const ticks = Array.from({ length: 200 }, (_, tick): Tick => [tick === 3 ? A : UP, 0]);
  const { history, seen } = recorded(ticks, [lag, lag]);
  expect([seen(0).ticks, seen(1).ticks, seen(0).score, seen(1, 0).score]).toEqual([200, 200, 1, 1]);
  const behindMs = ((200 - seen(1, 0).ticks) * 1000) / 30;
  expect(behindMs).toBeGreaterThanOrEqual(lag);
  expect(behindMs).toBeLessThan(lag + 400);
  expect(seen(1).pokedAt).toEqual(seen(0, 1).pokedAt);
  expect(seen(1).pokedAt).toHaveLength(1);

  const hashes = () => [seen(0), seen(1), seen(1, 0)].map(hashState);
  const before = hashes();
  history.seek(7);
  history.seek(200);
  expect(hashes()).toEqual(before);
});

it('reports what a seat of a match throws', () => {
  const { history } = recorded(new Array(30).fill([0, 0]), [100, 100]);
  history.load(begin(poker({ throwsAt: 2 }), [100, 100]));
  expect(String(history.failure?.error)).toBe('Error: A bug');
});

it('tells a move that no longer fits a table from rules that throw', () => {
  const seats = [{ name: 'A' }, { name: 'B' }];
  const deal = (bug: boolean) => () =>
    new TableSimulation(toy(turns), { seed: '1'.repeat(32), seats, options: { bug } });
  const history = new MoveHistory<TableMove, TableSimulation>();
  history.load(deal(true));
  history.record({ type: 'menuButton', seat: 0, prompt: 1, button: 'bug' });
  expect(String(history.failure?.error)).toBe('Error: A bug');
  history.load(deal(false));
  expect(history.failure?.error).toBeInstanceOf(StaleMove);
});
