// Whether every game holds 60 frames a second on a cheap phone: the system's Chromium, with no GPU, slowed four times.
import { type CDPSession, chromium, type Page } from 'playwright-core';
import { startArcade } from '../e2e/arcade.ts';
import { executablePath, PHONE } from '../e2e/browser.ts';
import type { GameInfo } from '../src/room/protocol.ts';
import { HeadlessPlayer } from '../src/testing/headless-player.ts';
import { playAlone, playInRoom } from './phone-scenes.ts';

const SLOWDOWN = 4;
const ROOM_SEATS = 8;
/** Long enough for a stage that loses frames to coarsen. */
const WARM_UP_MS = 3000;
const TIMED_MS = 1000;
const SLOWED_ALONE_MS = 3000;
/** A table's work comes with its moves, so a short count might have none in it. */
const SLOWED_IN_ROOM_MS = 10_000;
const FRAME_MS = 1000 / 60;
/** Even an idle page loses a frame now and then to the rest of the machine. */
const LEAST_FRAMES_PER_SECOND = 58;

interface FrameCost {
  /** Of the page's thread, multiplied by the slowdown. */
  readonly scriptMs: number;
  /** All else that the thread does: style, layout and, with no GPU, rasterising the canvases. */
  readonly paintMs: number;
  readonly framesPerSecond: number;
  /** Frames lost even with no slowdown mostly mean that the machine is busy with something else. */
  readonly unslowedFramesPerSecond: number;
  /** A stage gave up some of its pixels to keep up. */
  readonly isCoarse: boolean;
}

/** Runs in the page. */
async function countFrames(milliseconds: number): Promise<number> {
  const until = (await new Promise(requestAnimationFrame)) + milliseconds;
  let frames = 0;
  while ((await new Promise(requestAnimationFrame)) < until) frames++;
  return frames;
}

/** Runs in the page. */
function hasCoarseCanvas(): boolean {
  const canvases = [...document.querySelectorAll('canvas')];
  return canvases.some(({ width, clientWidth }) => width < (clientWidth - 1) * devicePixelRatio);
}

/**
 * Chromium slows a thread by making it spin, which counts as CPU time, so frames and time are taken apart. Time comes
 * last, when a world's own countdown is over.
 */
async function costOf(page: Page, session: CDPSession, slowedMs: number): Promise<FrameCost> {
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(countFrames, WARM_UP_MS);
  const slowedFrames = await page.evaluate(countFrames, slowedMs);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const timedFrames = await page.evaluate(countFrames, TIMED_MS);
  const { metrics } = await session.send('Performance.getMetrics');
  const perFrame = (metric: string): number =>
    ((metrics.find(({ name }) => name === metric)?.value ?? Number.NaN) * 1000 * SLOWDOWN) / timedFrames;
  return {
    scriptMs: perFrame('ScriptDuration'),
    paintMs: perFrame('TaskDuration') - perFrame('ScriptDuration'),
    framesPerSecond: (slowedFrames * 1000) / slowedMs,
    unslowedFramesPerSecond: (timedFrames * 1000) / TIMED_MS,
    isCoarse: await page.evaluate(hasCoarseCanvas),
  };
}

function report(costs: ReadonlyMap<string, FrameCost>): Record<string, number> {
  const rows = [...costs].map(([game, cost]) => ({
    game,
    'CPU ms': Number((cost.scriptMs + cost.paintMs).toFixed(1)),
    script: Number(cost.scriptMs.toFixed(1)),
    paint: Number(cost.paintMs.toFixed(1)),
    'frames/s': Math.round(cost.framesPerSecond),
    unslowed: Math.round(cost.unslowedFramesPerSecond),
    coarse: cost.isCoarse,
  }));
  console.table(rows.sort((a, b) => b['CPU ms'] - a['CPU ms']));
  const over = rows.filter((row) => row['CPU ms'] > FRAME_MS).map(({ game }) => game);
  const under = rows.filter((row) => row['frames/s'] < LEAST_FRAMES_PER_SECOND).map(({ game }) => game);
  console.log(`More CPU time than a frame has: ${over.join(', ') || 'none'}.`);
  console.log(`Under ${LEAST_FRAMES_PER_SECOND} frames a second: ${under.join(', ') || 'none'}.`);
  return {
    phoneWorstCpuMsPerFrame: rows[0]['CPU ms'],
    phoneGamesOverBudget: over.length,
    phoneGamesUnder60: under.length,
  };
}

export async function measurePhone(): Promise<Record<string, number>> {
  const arcade = await startArcade();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  const costs = new Map<string, FrameCost>();
  try {
    const measure = async (
      name: string,
      slowedMs: number,
      play: (page: Page) => Promise<void>,
    ): Promise<void> => {
      const page = await browser.newPage({ ...PHONE, locale: 'en-GB', serviceWorkers: 'block' });
      page.on(
        'console',
        (message) => message.type() === 'error' && console.error(`${name}: ${message.text()}`),
      );
      await play(page);
      costs.set(name, await costOf(page, await page.context().newCDPSession(page), slowedMs));
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
      await page.close();
    };
    const host = await HeadlessPlayer.create(arcade.url, 'Host');
    const measureRoom = async (game: GameInfo): Promise<void> => {
      const seats = Math.min(ROOM_SEATS, game.seats[1]);
      try {
        await measure(`${game.id} for ${seats}`, SLOWED_IN_ROOM_MS, (page) =>
          playInRoom(page, host, game, seats),
        );
        // Or else its bots would play on, beside the next game.
        await host.join(host.state.room?.code ?? '');
        host.send({ type: 'leave' });
        await host.until(({ status }) => status === 'closed');
      } finally {
        host.close();
      }
    };

    const listed: GameInfo[] = await (await fetch(`${arcade.url}api/games`)).json();
    const games = listed.filter(({ id }) => process.env.GAMES?.split(',').includes(id) ?? true);
    for (const game of games) {
      const isSolo = game.can.includes('solo');
      if (isSolo) await measure(game.id, SLOWED_ALONE_MS, (page) => playAlone(page, arcade.url, game));
      if (!isSolo || game.id === 'blocks') await measureRoom(game);
    }
    return report(costs);
  } finally {
    await browser.close();
    await arcade.stop();
  }
}
