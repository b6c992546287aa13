// The schedule of featured games. content/schedule.txt describes its own format.

import { fileText, sizeProblem } from '../../engine/file-text.ts';
import { optionProblem } from '../../engine/options.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { Programme } from '../store/days.ts';
import { dayNumber, isDay } from './calendar.ts';

const COLUMNS = ['date', 'game', 'map', 'music', 'param'] as const;
/** A comma comes last, since beside any other it is a decimal point. */
const SEPARATORS = ['\t', ';', ','];
/** The line that some programs put at the top of a CSV file, for Excel. */
const SEPARATOR_HINT = /^"?sep=."?$/i;

type Row = Partial<Record<(typeof COLUMNS)[number], string>>;
type ScheduledGame = Pick<ArcadeGameClass, 'id' | 'assets' | 'options'>;

/** A line's cells, as typed or as a spreadsheet saves them. Spaces separate them only where nothing else does. */
function cellsOf(line: string): string[] {
  const text = line.normalize('NFKC').replace(/(^|[\s"])#.*/, '');
  const separator = SEPARATORS.find((mark) => text.trim().includes(mark));
  const cells = separator ? text.split(separator) : text.trim().split(/\s+/);
  return cells.map((cell) =>
    cell
      .replace(/["“”]/g, '')
      .trim()
      .replace(/^\p{Pd}$/u, ''),
  );
}

/** Only a date that begins with its year is taken: 01/02/2027 is a different day in different countries. */
function dayIn(date: string): string {
  const [, year, month = '', dayOfMonth = ''] =
    /^(\d{4})[\p{Pd}/.](\d\d?)[\p{Pd}/.](\d\d?)$/u.exec(date) ?? [];
  const day = `${year}-${month.padStart(2, '0')}-${dayOfMonth.padStart(2, '0')}`;
  if (!isDay(day)) throw new Error(`"${date}" is not a date such as 2027-03-14`);
  return day;
}

function mapIn(Game: ScheduledGame, name: string): { map: string; mapText: string } {
  const maps = Object.entries(Game.assets?.maps ?? {});
  const found = maps.find(([map]) => map.toLowerCase() === name.toLowerCase());
  if (found) return { map: found[0], mapText: found[1] };
  const known = maps.length > 0 ? `its maps are ${maps.map(([map]) => map).join(', ')}` : 'it has none';
  throw new Error(`${Game.id} has no map "${name}": ${known}`);
}

function paramIn(Game: ScheduledGame, text: string): number {
  if (!/^[+-]?\d+(\.\d+)?$/.test(text))
    throw new Error(`the param "${text}" is not a number such as 4 or 0.5`);
  const problem = Game.options?.param && optionProblem('param', Game.options.param, Number(text));
  if (problem) throw new Error(problem.replace(/^T(.*)\.$/, 't$1'));
  return Number(text);
}

function programmeOf(
  { date = '', game = '', map, music, param }: Row,
  games: readonly ScheduledGame[],
): Programme {
  const day = dayIn(date);
  const Game = games.find(({ id }) => id === game.toLowerCase());
  if (!Game) throw new Error(game ? `there is no arcade game "${game}"` : 'a game must follow the date');
  return {
    day,
    game: Game.id,
    ...(map && mapIn(Game, map)),
    ...(music && { music }),
    ...(param && { param: paramIn(Game, param) }),
  };
}

/** Which game each day features. */
export class Schedule {
  private readonly days = new Map<string, Programme>();
  private readonly games: readonly ScheduledGame[];

  /** Reads a file however it was saved, and throws on the first line that is wrong. */
  constructor(file: Uint8Array | string, games: readonly ScheduledGame[]) {
    this.games = games;
    const tooLarge = sizeProblem(file);
    if (tooLarge) throw new Error(tooLarge);
    let columns: readonly string[] = COLUMNS;
    for (const [index, line] of fileText(file).split('\n').entries()) {
      if (SEPARATOR_HINT.test(line)) continue;
      const cells = cellsOf(line);
      const names = cells.map((cell) => cell.toLowerCase());
      try {
        if (names.includes('date') && names.includes('game')) columns = names;
        else if (cells.some((cell) => cell !== '')) this.add(cells, columns);
      } catch (error) {
        throw new Error(`Line ${index + 1}: ${(error as Error).message}.`);
      }
    }
  }

  /** A day that the file omits, or whose game is not offered, takes the next game in turn. */
  programme(day: string, isOffered: (game: string) => boolean = () => true): Programme {
    const listed = this.days.get(day);
    if (listed && isOffered(listed.game)) return listed;
    const offered = this.games.filter(({ id }) => isOffered(id));
    const games = offered.length > 0 ? offered : this.games;
    return { day, game: (games.at(dayNumber(day) % games.length) as ScheduledGame).id };
  }

  /** The days whose music is none of these tracks, nor one of their game's own. */
  withUnknownMusic(tracks: readonly string[]): Programme[] {
    return [...this.days.values()].filter(({ game, music }) => {
      const own = Object.keys(this.games.find(({ id }) => id === game)?.assets?.music ?? {});
      return music && ![...tracks, ...own].includes(music);
    });
  }

  private add(cells: readonly string[], columns: readonly string[]): void {
    const row: Row = {};
    for (const [index, cell] of cells.entries()) {
      const column = COLUMNS.find((name) => name === columns[index]);
      if (column) row[column] = cell;
      else if (cell)
        throw new Error(
          `"${cell}" is in none of the columns ${COLUMNS.join(', ')}. Begin a note with a space and #`,
        );
    }
    const programme = programmeOf(row, this.games);
    if (this.days.has(programme.day)) throw new Error(`${programme.day} is listed twice`);
    this.days.set(programme.day, programme);
  }
}
