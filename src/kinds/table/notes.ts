import type { Note } from './dealer.ts';
import type { Eye } from './pieces.ts';
import { type ByEye, phraseByEye } from './record.ts';
import type { NoteView, Phrase } from './view.ts';

/** The notes in the middle of a table. Words that have been struck out stay so, wherever they are posted again. */
export class Notes {
  /** Counts the times that notes were posted. */
  posting = 0;
  private posted: readonly (Pick<Note, 'id' | 'text'> & { readonly caption?: ByEye<Phrase> })[] = [];
  private readonly struck = new Set<string>();

  post(notes: readonly Note[]): void {
    this.posting++;
    this.posted = notes.map(({ id, text, caption, values }) => ({
      id,
      text,
      caption: caption === undefined ? undefined : phraseByEye(caption, values),
    }));
  }

  isStruck(text: Note['text']): boolean {
    return this.struck.has(JSON.stringify(text));
  }

  canStrike(id: string): boolean {
    return this.posted.some((note) => note.id === id && !this.isStruck(note.text));
  }

  strike(id: string): void {
    for (const note of this.posted) if (note.id === id) this.struck.add(JSON.stringify(note.text));
  }

  viewFor(eye: Eye): NoteView[] | undefined {
    if (this.posted.length === 0) return undefined;
    return this.posted.map(({ id, text, caption }) => ({
      id,
      text: this.isStruck(text) ? undefined : text,
      caption: caption?.(eye),
    }));
  }
}
