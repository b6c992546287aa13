import { type Note, PULSES_PER_BEAT, type Song, VOICES, type Voice } from '../../engine/music/song.ts';

/** Is handed each note, with its time on the audio clock and its length in seconds. */
export type PlayNote = (voice: Voice, note: Note, when: number, seconds: number) => void;

const TEMPO_PER_LEVEL = 0.03;
const MAX_TEMPO_RISE = 0.3;

/** The factor on a song's tempo at a level, counted from 1. */
export function speedAt(level: number): number {
  return 1 + Math.min(MAX_TEMPO_RISE, Math.max(0, (level - 1) * TEMPO_PER_LEVEL) || 0);
}

/**
 * Hands out a song's notes a little before they are due. Every voice is timed from one cursor,
 * so neither a change of tempo nor a late timer can put them out of step.
 */
export class Scheduler {
  private readonly song: Song;
  private readonly play: PlayNote;
  private readonly notes: { voice: Voice; note: Note }[];
  /** How many notes have been handed out or skipped, over all loops. */
  private done = 0;
  /** How far the song is scheduled, in its own pulses and on the audio clock. */
  private pulse = 0;
  private time: number;

  constructor(song: Song, startTime: number, play: PlayNote) {
    this.song = song;
    this.play = play;
    this.time = startTime;
    this.notes = VOICES.flatMap((voice) => song.voices[voice].map((note) => ({ voice, note })));
    this.notes.sort((a, b) => a.note.start - b.note.start);
  }

  /** Schedules up to a time. Notes that are already past are skipped, never played in a heap. */
  advance(now: number, until: number, speed: number): void {
    const { length, loops, tempo } = this.song;
    const pulseSeconds = 60 / (tempo * speed * PULSES_PER_BEAT);
    const end = Math.min(length * loops, this.pulse + Math.max(0, until - this.time) / pulseSeconds);
    for (; ; this.done++) {
      const { voice, note } = this.notes[this.done % this.notes.length];
      const start = Math.floor(this.done / this.notes.length) * length + note.start;
      if (start >= end) break;
      const when = this.time + (start - this.pulse) * pulseSeconds;
      if (when >= now) this.play(voice, note, when, note.length * pulseSeconds);
    }
    this.time += (end - this.pulse) * pulseSeconds;
    this.pulse = end;
  }

  /** Whether the last loop has been heard to its end. */
  isOver(now: number): boolean {
    return this.pulse >= this.song.length * this.song.loops && now >= this.time;
  }
}
