// A game in Portable Game Notation's export format.
import type { Game } from './game.ts';

const LINE_LENGTH = 79;

type Players = readonly { readonly name: string; readonly place?: number }[];

/** From the places, since a game that was resigned, lost on time or agreed drawn does not show it on the board. */
function resultOf([{ place: white }, { place: black }]: Players): string {
  if (white === undefined || black === undefined) return '*';
  if (white === black) return '1/2-1/2';
  return white < black ? '1-0' : '0-1';
}

function quote(value: string): string {
  return `"${value.replace(/[\\"]/g, '\\$&').replace(/\p{Cc}/gu, ' ')}"`;
}

export function makePgn({ moves }: Game, players: Players): string {
  const result = resultOf(players);
  // A game may read no clock and no address, and PGN has these signs for what is unknown.
  const tags = {
    Event: 'Coinop game',
    Site: '?',
    Date: '????.??.??',
    Round: '-',
    White: players[0].name,
    Black: players[1].name,
    Result: result,
  };
  const lines: string[] = [];
  for (const word of [...moves.map((san, at) => (at % 2 ? san : `${at / 2 + 1}. ${san}`)), result]) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  const roster = Object.entries(tags).map(([name, value]) => `[${name} ${quote(value)}]`);
  return [...roster, '', ...lines, '', ''].join('\n');
}
