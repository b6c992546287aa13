import type { HouseRules } from '../../room/house-rules.ts';
import type { Database } from './database.ts';

interface Values extends Partial<Omit<HouseRules, 'featured'>> {
  /** Where the site was when the arcade last started, for `coinop admin link`. */
  readonly address?: string;
}

/** What admins have chosen. */
export interface Choices extends Values {
  readonly hidden: readonly string[];
  /** The earliest chosen first. */
  readonly featured: readonly string[];
}

/** Each choice has a row, and each game's too, so that two admins at once never undo each other. */
export class ChoiceStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async read(): Promise<Choices> {
    const rows = await this.db.selectFrom('choices').selectAll().execute();
    const values = rows.map(({ name, value }) => [name, JSON.parse(value)] as const);
    const games = (list: string): string[] =>
      values
        .filter(([name]) => name.startsWith(`${list} `))
        .sort(([, one], [, other]) => one - other)
        .map(([name]) => name.slice(list.length + 1));
    return { ...Object.fromEntries(values), hidden: games('hidden'), featured: games('featured') };
  }

  /** With no value, it is no longer chosen. */
  set<Name extends keyof Values>(name: Name, value: Values[Name]): Promise<void> {
    return this.write(name, value);
  }

  setListed(list: 'hidden' | 'featured', game: string, listed: boolean, now: number): Promise<void> {
    return this.write(`${list} ${game}`, listed ? now : undefined);
  }

  private async write(name: string, chosen: unknown): Promise<void> {
    const value = JSON.stringify(chosen);
    if (chosen === undefined) await this.db.deleteFrom('choices').where('name', '=', name).execute();
    else
      await this.db
        .insertInto('choices')
        .values({ name, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
  }
}
