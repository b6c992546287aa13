import { randomBytes } from 'node:crypto';
import type { Feature } from '../../api/answers.ts';
import type { Database } from './database.ts';

/** A day's featured game, with the text of its map. */
export interface Programme extends Feature {
  readonly mapText?: string;
}

/** What makes a day the same in every process, and after any restart. In each case the first to write decides. */
export class DayStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** The key that daily seeds are made with. */
  async seedKey(): Promise<string> {
    await this.db
      .insertInto('secrets')
      .values({ name: 'daily', value: randomBytes(32).toString('hex') })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { value } = await this.db
      .selectFrom('secrets')
      .select('value')
      .where('name', '=', 'daily')
      .executeTakeFirstOrThrow();
    return value;
  }

  async fixed(day: string): Promise<Programme | undefined> {
    const row = await this.db.selectFrom('days').select('feature').where('day', '=', day).executeTakeFirst();
    return row && JSON.parse(row.feature);
  }

  /** Fixes a day's programme unless it has one, and gives the one that stands. */
  async fix(programme: Programme): Promise<Programme> {
    await this.db
      .insertInto('days')
      .values({ day: programme.day, feature: JSON.stringify(programme) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.fixed(programme.day)) ?? programme;
  }
}
