import type { AdminAction, AdminView, LogEntry } from '../../api/admin.ts';
import { DAY_MS } from '../scores/calendar.ts';
import type { Database } from './database.ts';
import { newId } from './ids.ts';

const KEPT_MS = 365 * DAY_MS;
export const LOG_PAGE = 100;

/** Someone who looks after the arcade. */
export interface Admin {
  readonly via: AdminView['via'];
  /** A link's label, or the hash of an identity. */
  readonly id: string;
}

export const COMMAND_LINE: Admin = { via: 'command', id: '' };

/** What an action was done to. It must hold no name, nor anything else that someone wrote. */
interface Deed {
  readonly subject?: string;
  readonly player?: string;
}

/** What each admin did. */
export class AdminLog {
  private readonly db: Database;
  /** Keeps the entries of one millisecond in order. */
  private lastAt = 0;

  constructor(db: Database) {
    this.db = db;
  }

  async add(
    { via, id }: Admin,
    action: AdminAction,
    { subject = '', player = '' }: Deed = {},
  ): Promise<void> {
    const at = Math.max(Date.now(), this.lastAt + 1);
    this.lastAt = at;
    const player_id = this.db.selectFrom('players').select('id').where('id', '=', player);
    await this.db
      .insertInto('admin_log')
      .values({
        id: `${String(at).padStart(15, '0')}${newId()}`,
        at,
        via,
        admin: id,
        action,
        subject,
        player_id,
      })
      .execute();
  }

  /** The latest first, or those before the entry with an id. */
  async page(before?: string): Promise<LogEntry[]> {
    const all = this.db
      .selectFrom('admin_log')
      .leftJoin('players', 'players.id', 'player_id')
      .leftJoin('players as admins', 'admins.identity', 'admin')
      .selectAll('admin_log')
      .select(['players.name', 'admins.name as admin_name'])
      .orderBy('admin_log.id', 'desc')
      .limit(LOG_PAGE);
    const rows = await (before ? all.where('admin_log.id', '<', before) : all).execute();
    return rows.map(({ id, at, via, admin, admin_name, action, subject, player_id, name }) => ({
      id,
      at,
      admin: { via, name: admin_name ?? admin.slice(0, 6) },
      action,
      subject,
      player: player_id ? { id: player_id, name } : undefined,
    }));
  }

  /** Whether an admin has closed a room with this code in the last day. */
  async hasClosed(code: string, now: number): Promise<boolean> {
    const row = await this.db
      .selectFrom('admin_log')
      .select('id')
      .where('subject', '=', code)
      .where('action', '=', 'close-room')
      .where('at', '>', now - DAY_MS)
      .executeTakeFirst();
    return row !== undefined;
  }

  async prune(now: number): Promise<void> {
    await this.db
      .deleteFrom('admin_log')
      .where('at', '<', now - KEPT_MS)
      .execute();
  }
}
