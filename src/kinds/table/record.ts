// What has happened, kept so that each viewer can be told their own part of it.
import type { Text } from '../../engine/text.ts';
import type { Values } from './dealer.ts';
import { type Eye, Piece, type Sight } from './pieces.ts';
import type { Phrase, PhraseValue, TableEvent } from './view.ts';

/** Something as each eye is to be told it. */
export type ByEye<Told> = (eye: Eye) => Told;

function slotByEye(value: Values[string]): ByEye<PhraseValue> {
  if (value instanceof Piece) {
    const { key, sight } = value;
    return (eye) => ({ face: sight[eye] ? key : null });
  }
  if (typeof value === 'number') return () => value;
  if (typeof value === 'object' && 'seat' in value && typeof value.seat === 'number') {
    const { seat } = value;
    return () => ({ seat });
  }
  if (typeof value === 'string' || Object.values(value).every((words) => typeof words === 'string')) {
    return () => ({ text: value as Text });
  }
  throw new TypeError('A slot of a text takes a number, a text, one card or one player.');
}

/** Fixes a text's slots as they are now: a card is named to those who see it at this moment. */
export function phraseByEye(text: Text, values?: Values): ByEye<Phrase> {
  if (!values) return () => ({ text });
  const slots = Object.keys(values).map((name) => ({ name, slot: slotByEye(values[name]) }));
  return (eye) => {
    const told: Record<string, PhraseValue> = {};
    for (const { name, slot } of slots) told[name] = slot(eye);
    return { text, values: told };
  };
}

/** A card's move, which names it to those who saw it leave or see it arrive. */
export function moveByEye(card: Piece, from: Piece['zone'], before: Sight): ByEye<TableEvent> {
  const { key, sight, zone } = card;
  return (eye) => {
    const id = sight[eye] ?? before[eye];
    return { type: 'move', from: from.place, to: zone.place, card: id, face: id && key };
  };
}

export class Log {
  private readonly lines: ByEye<Phrase | undefined>[] = [];
  /** Each line is put into an eye's terms once, so that a view costs little however long the match. */
  private readonly readers: { read: number; told: readonly Phrase[] }[] = [];

  add(line: ByEye<Phrase | undefined>): void {
    this.lines.push(line);
  }

  toldTo(eye: Eye): readonly Phrase[] {
    this.readers[eye] ??= { read: 0, told: [] };
    const reader = this.readers[eye];
    const fresh: Phrase[] = [];
    for (; reader.read < this.lines.length; reader.read++) {
      const line = this.lines[reader.read](eye);
      if (line) fresh.push(line);
    }
    if (fresh.length > 0) reader.told = reader.told.concat(fresh);
    return reader.told;
  }
}
