import type { Selectable } from 'kysely';
import type { EventName } from '../events/events.ts';
import type { Database } from './database.ts';
import { newId } from './ids.ts';
import type { Tables } from './tables.ts';

export type Delivery = Selectable<Tables['deliveries']>;

/** Events that wait to be told. Each is written in the transaction of what it tells of, so none is lost or made up. */
export class DeliveryStore {
  /** The ids of those who want an event. */
  targetsOf: (type: EventName) => readonly string[] = () => [];
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** Under a key that has been used, it adds nothing. */
  async add(
    transaction: Database,
    type: EventName,
    subject: string,
    now: number,
    key: string = newId(),
  ): Promise<void> {
    const rows = this.targetsOf(type).map((target) => {
      return { id: `msg_${key}_${target}`, target, type, subject, made_at: now, attempts: 0, due_at: now };
    });
    if (rows.length === 0) return;
    await transaction
      .insertInto('deliveries')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** For what every process notices, and no transaction brings about. */
  addOnce(type: EventName, subject: string, now: number): Promise<void> {
    return this.add(this.db, type, subject, now, subject);
  }

  /** Takes a target's next delivery that is due. No other process gets it until a time. */
  async claim(target: string, now: number, until: number): Promise<Delivery | undefined> {
    const next = await this.db
      .selectFrom('deliveries')
      .select(['id', 'attempts'])
      .where('target', '=', target)
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
    if (!next) return undefined;
    return this.db
      .updateTable('deliveries')
      .set({ due_at: until, attempts: next.attempts + 1 })
      .where((row) => row.and(next))
      .returningAll()
      .executeTakeFirst();
  }

  /** With no time for another attempt, it is done with. */
  async settle(id: string, outcome: string, again: number | undefined): Promise<void> {
    await this.db
      .updateTable('deliveries')
      .set({ outcome, due_at: again ?? null })
      .where('id', '=', id)
      .execute();
  }

  async prune(before: number): Promise<void> {
    await this.db.deleteFrom('deliveries').where('made_at', '<', before).execute();
  }
}
