import { withoutNumber } from '../../room/namesakes.ts';
import type { Database } from './database.ts';

/** The names that the host has taken from players, and what those players are called instead. */
export class StruckNames {
  /** By player, then by struck name. */
  private readonly replacements = new Map<string, Map<string, string>>();

  /** Those of some players, or of all. A host strikes each by hand, so there are few. */
  static async read(db: Database, players?: readonly string[]): Promise<StruckNames> {
    const all = db
      .selectFrom('struck_names')
      .select(['player_id', 'name'])
      .select((row) =>
        row.selectFrom('players').select('players.name').whereRef('id', '=', 'player_id').as('replacement'),
      );
    const rows = await (players ? all.where('player_id', 'in', ['', ...players]) : all).execute();
    const names = new StruckNames();
    for (const { player_id, name, replacement } of rows) {
      const own = names.replacements.get(player_id) ?? new Map<string, string>();
      names.replacements.set(player_id, own.set(name, replacement ?? ''));
    }
    return names;
  }

  /** Whether a player has had any name struck. */
  has(player: string): boolean {
    return this.replacements.has(player);
  }

  /** What to show for a name that a player has gone by. A bot has no id. */
  shown(player: string | null | undefined, name: string): string {
    const own = this.replacements.get(player ?? '');
    return own?.get(name) ?? own?.get(withoutNumber(name)) ?? name;
  }
}
