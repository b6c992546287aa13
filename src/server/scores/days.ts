import { createHmac } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Logger } from 'pino';
import { filesIn } from '../assets.ts';
import type { Catalog } from '../catalog.ts';
import { fileFault } from '../file-faults.ts';
import { packageFile } from '../package-files.ts';
import type { Settings } from '../settings.ts';
import type { DayStore, Programme } from '../store/days.ts';
import { Calendar } from './calendar.ts';
import { Schedule } from './schedule.ts';

async function readSchedule(file: string, catalog: Catalog): Promise<Schedule> {
  const games = catalog.loaded.flatMap(({ Game }) => Game ?? []);
  try {
    return new Schedule(await readFile(file), games);
  } catch (error) {
    throw new Error(`The schedule ${file} cannot be used: ${fileFault(error)}.`, { cause: error });
  }
}

/** Only a warning, since a site that is served apart can have tracks that this server does not see. */
async function checkMusic(schedule: Schedule, assets: string | undefined, log: Logger): Promise<void> {
  const hosted = (await filesIn(assets)).filter((file) => file.startsWith('music/'));
  const tracks = [...(await readdir(packageFile('content/music'))), ...hosted].map(
    (file) => parse(file).name,
  );
  for (const { day, music } of schedule.withUnknownMusic(tracks)) {
    log.warn(`The schedule gives ${day} the track "${music}", but the tracks are ${tracks.join(', ')}.`);
  }
}

/** What each day's challenge is. */
export class Days {
  readonly calendar: Calendar;

  private readonly store: DayStore;
  private readonly schedule: Schedule;
  private readonly catalog: Catalog;
  private readonly key: string;

  private constructor(
    store: DayStore,
    calendar: Calendar,
    schedule: Schedule,
    catalog: Catalog,
    key: string,
  ) {
    this.catalog = catalog;
    this.store = store;
    this.calendar = calendar;
    this.schedule = schedule;
    this.key = key;
  }

  static async open(store: DayStore, catalog: Catalog, settings: Settings, log: Logger): Promise<Days> {
    const schedule = await readSchedule(settings.schedule, catalog);
    await checkMusic(schedule, settings.assets, log);
    return new Days(store, new Calendar(settings.timeZone), schedule, catalog, await store.seedKey());
  }

  /** Keyed, so that no day's seeds tell anything of another's. `purpose` is a game's id, or a word that none can have. */
  seed(day: string, purpose: string): number {
    return createHmac('sha256', this.key).update(`${day} ${purpose}`).digest().readUInt32BE();
  }

  /** What the schedule says now, which may not be what the day was played with. */
  planned(day: string): Programme {
    return this.schedule.programme(day, (game) => this.catalog.isShown(game));
  }

  async programme(day: string): Promise<Programme> {
    return (await this.store.fixed(day)) ?? this.planned(day);
  }

  /** The same, and for good: a new schedule or a new game must not change a challenge that has been played. */
  async fix(day: string): Promise<Programme> {
    return (await this.store.fixed(day)) ?? this.store.fix(this.planned(day));
  }
}
