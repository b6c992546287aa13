import type { Logger } from 'pino';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { MatchReport } from '../room/kind.ts';

/** Coarse, so that an idle process stays idle. It is no multiple of the beat, or it would always meet one. */
const SAMPLE_MS = 237;
const DELAY_BUCKETS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5];

export type DropReason = 'too-many' | 'slow' | 'banned';

/** What is read afresh at each scrape, and so costs nothing between them. */
export interface Readings {
  rooms(): number;
  players(): number;
  sockets(): number;
  verifyQueue(): number;
}

/** One process's figures, for Prometheus. docs/hosts/deploying.md lists them. */
export class Metrics {
  readonly registry = new Registry();

  private readonly log: Logger;
  private readonly reports: Record<MatchReport['kind'], Counter>;
  private readonly drops: Counter;
  private readonly sampler: NodeJS.Timeout;

  constructor(log: Logger) {
    this.log = log;
    this.reports = {
      stalled: this.counter('coinop_forced_stalls_total', 'Times that a late seat was played with no input.'),
      diverged: this.counter('coinop_divergences_total', 'Pages that still differed after a rebuild.'),
      'rules-threw': this.counter('coinop_game_errors_total', "Times that a game's rules threw in a room."),
    };
    this.drops = this.counter('coinop_dropped_sockets_total', 'Sockets that a guard ended.', ['reason']);
    this.sampler = this.sampleEventLoop();
    this.countCpu();
    this.gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  }

  watch({ rooms, players, sockets, verifyQueue }: Readings): void {
    this.gauge('coinop_rooms', 'Open rooms.', rooms);
    this.gauge('coinop_players', 'Players who are connected to a room.', players);
    this.gauge('coinop_sockets', 'Open WebSockets.', sockets);
    this.gauge('coinop_verification_queue', 'Runs that wait or are being replayed.', verifyQueue);
  }

  /** Counts what a room reports, and logs it if it is a fault. A stall is only someone's network. */
  report({ kind, details }: MatchReport, room: string): void {
    this.reports[kind].inc();
    if (kind === 'stalled') return;
    const what = kind === 'diverged' ? 'A page differs from the server.' : "A game's rules threw.";
    this.log.error({ ...details, room }, what);
  }

  dropped(reason: DropReason): void {
    this.drops.inc({ reason });
  }

  stop(): void {
    clearInterval(this.sampler);
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  private countCpu(): void {
    const collect = (): void => {
      const { user, system } = process.cpuUsage();
      seconds.reset();
      seconds.inc((user + system) / 1e6);
    };
    const name = 'process_cpu_seconds_total';
    const seconds = new Counter({
      name,
      help: 'User and system CPU time.',
      registers: [this.registry],
      collect,
    });
  }

  private sampleEventLoop(): NodeJS.Timeout {
    const delays = new Histogram({
      name: 'coinop_event_loop_delay_seconds',
      help: 'How late a timer fires.',
      buckets: DELAY_BUCKETS,
      registers: [this.registry],
    });
    let last = performance.now();
    return setInterval(() => {
      const now = performance.now();
      delays.observe(Math.max(0, now - last - SAMPLE_MS) / 1000);
      last = now;
    }, SAMPLE_MS);
  }
}
