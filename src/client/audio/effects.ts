import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { addressesOf, type HostFiles, loadRecording, RECORDING_ENDINGS, warnUnplayable } from './files.ts';
import { MIX, mixOf } from './mix.ts';
import { RECIPES } from './recipes.ts';
import type { Synth } from './synth.ts';

/** What sound needs to know of a game. */
export type SoundingGame = Partial<Pick<ArcadeGameClass, 'id' | 'assets'>>;

const THROTTLE_SECONDS = 0.03;
/** A file that takes longer than this to arrive is not waited for: a late effect is worse than a stock one. */
const PATIENCE_MS = 100;
/** Semitones by an event's number: a major scale, so that a rising combo plays a tune. */
const RISE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

/** Splits `'clear:3'` into its name and the factor by which the number raises its pitch. */
export function readEvent(event: string): { name: string; raise: number } {
  const [name, number] = event.split(':');
  const step = Math.min(RISE.length - 1, Math.max(0, Math.floor(Number(number)) || 0));
  return { name, raise: 2 ** (RISE[step] / 12) };
}

/** Plays events, from files where there are any and else from the synth. */
export class SoundEffects {
  private readonly synth: Synth;
  private readonly into: AudioNode;
  private readonly files: HostFiles;
  private readonly lastPlayed = new Map<string, number>();
  private readonly volumes = new Map<string, GainNode>();
  /** By address. A file that failed gives undefined, and is not tried again. */
  private readonly recordings = new Map<string, Promise<AudioBuffer | undefined>>();

  constructor(synth: Synth, into: AudioNode, files: HostFiles) {
    this.synth = synth;
    this.into = into;
    this.files = files;
  }

  /** Loads the files that a game's events would play, or with no game, those that replace stock sounds. */
  preload(Game?: SoundingGame): void {
    for (const name of [...RECIPES.keys(), ...Object.keys(Game?.assets?.sounds ?? {})]) {
      void this.firstRecording(name, this.addresses(name, Game));
    }
  }

  /** Says whether the event has a sound and is not too soon after the last of its name. */
  play(event: string, Game?: SoundingGame): boolean {
    const { name, raise } = readEvent(event);
    const addresses = this.addresses(name, Game);
    const now = this.synth.context.currentTime;
    if (!this.admits(name, addresses, now)) return false;
    if (addresses.length === 0) this.sound(name, raise, now);
    else void this.playFile(name, raise, addresses);
    return true;
  }

  /** Plays an event at a time of a clock that waits, so its file is never too late. */
  async schedule(event: string, Game: SoundingGame, when: number): Promise<void> {
    const { name, raise } = readEvent(event);
    const addresses = this.addresses(name, Game);
    if (this.admits(name, addresses, when))
      this.sound(name, raise, when, await this.firstRecording(name, addresses));
  }

  private admits(name: string, addresses: readonly string[], when: number): boolean {
    if (addresses.length === 0 && !RECIPES.has(name)) return false;
    if (when - (this.lastPlayed.get(name) ?? -Infinity) < THROTTLE_SECONDS) return false;
    this.lastPlayed.set(name, when);
    return true;
  }

  /** Where an event's file may be, the most particular first. */
  private addresses(name: string, Game?: SoundingGame): string[] {
    const own = Game?.assets?.sounds ?? {};
    return [
      ...(Game?.id ? addressesOf(this.files, `sounds/${Game.id}/${name}`, RECORDING_ENDINGS) : []),
      ...(Object.hasOwn(own, name) ? [own[name]] : []),
      ...addressesOf(this.files, `sounds/${name}`, RECORDING_ENDINGS),
    ];
  }

  private async firstRecording(name: string, addresses: string[]): Promise<AudioBuffer | undefined> {
    for (const address of addresses) {
      const loading =
        this.recordings.get(address) ??
        loadRecording(this.synth.context, address).catch((error) => {
          warnUnplayable(`the file for the sound "${name}"`, error);
          return undefined;
        });
      this.recordings.set(address, loading);
      const buffer = await loading;
      if (buffer) return buffer;
    }
    return undefined;
  }

  private async playFile(name: string, raise: number, addresses: string[]): Promise<void> {
    const { context } = this.synth;
    const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const buffer = await Promise.race([this.firstRecording(name, addresses), tooLate]);
    if (context.state === 'running') this.sound(name, raise, context.currentTime, buffer);
  }

  /** Plays a recording, or with none the stock sound. */
  private sound(name: string, raise: number, when: number, recording?: AudioBuffer): void {
    if (recording) this.synth.playRecording(recording, this.volumeOf(name), when, raise);
    else this.synth.play(RECIPES.get(name) ?? [], this.volumeOf(name), when, raise);
  }

  private volumeOf(name: string): GainNode {
    const known = this.volumes.get(name);
    if (known) return known;
    const volume = new GainNode(this.synth.context, { gain: mixOf(MIX.perEffect, name) });
    volume.connect(this.into);
    this.volumes.set(name, volume);
    return volume;
  }
}
