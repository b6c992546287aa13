import { readdirSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseSong } from '../../engine/music/parse.ts';
import { secondsOf } from '../../engine/music/song.ts';
import { Rng } from '../../engine/rng.ts';
import { LANGUAGES } from '../../engine/text.ts';
import { Saved } from '../storage.ts';
import { readEvent } from './effects.ts';
import { Playlist } from './playlist.ts';
import { RECIPES } from './recipes.ts';
import { Scheduler, speedAt } from './scheduler.ts';
import { readSettings } from './settings.ts';
import { SONGS } from './songs.ts';
import { Sound } from './sound.ts';
import { lookAhead } from './track-playback.ts';

describe('the built-in sounds', () => {
  it('list every file in content/music', () => {
    expect(Object.keys(SONGS).map((id) => `${id}.txt`)).toEqual(readdirSync('content/music').sort());
  });

  it.each(Object.entries(SONGS))('%s lasts 30 s, with lead, bass, drums and titles', (_, text) => {
    const song = parseSong(text);
    expect(secondsOf(song)).toBeGreaterThanOrEqual(30);
    expect(Object.keys(song.title ?? {})).toEqual(LANGUAGES);
    for (const voice of ['lead', 'bass', 'drums'] as const) expect(song.voices[voice]).not.toEqual([]);
  });

  it('give no two events the same recipe', () => {
    expect(new Set([...RECIPES.values()].map((recipe) => JSON.stringify(recipe))).size).toBe(RECIPES.size);
  });

  it.each([
    ['clear', 0],
    ['clear:1', 2],
    ['clear:3', 5],
    ['clear:9999', 19],
    ['clear:-2', 0],
    ['clear:lots', 0],
  ])('raise %s by %i semitones', (event, semitones) => {
    expect(readEvent(event)).toEqual({ name: 'clear', raise: 2 ** (semitones / 12) });
  });
});

describe('the playlist', () => {
  it('plays each track once a round, and none twice running', () => {
    const ids = ['a', 'b', 'c'];
    const playlist = new Playlist(new Rng(1));
    const rounds = Array.from({ length: 100 }, () => ids.map(() => playlist.next(ids)));
    for (const round of rounds) expect(round.toSorted()).toEqual(ids);
    expect(rounds.flat().filter((id, index, all) => id === all[index - 1])).toEqual([]);
    expect(new Set(rounds.map(String)).size).toBe(6);
  });

  it('takes a wanted track only if it is on offer, repeats a lone one, and may be empty', () => {
    const playlist = new Playlist(new Rng(1));
    expect(playlist.next(['a', 'b', 'c'], ['off', 'c'])).toBe('c');
    expect([playlist.next(['c']), playlist.next(['c']), playlist.next([])]).toEqual(['c', 'c', undefined]);
  });
});

describe('the scheduler', () => {
  function start() {
    const heard: Record<string, number[]> = { lead: [], bass: [] };
    const song = parseSong('tempo: 60\nloops: 3\nlead: c d e f\nbass: c2 g2');
    const scheduler = new Scheduler(song, 0, (voice, _, when) => heard[voice].push(Number(when.toFixed(6))));
    return { heard, scheduler };
  }

  it.each([
    [0, 1],
    [1, 1],
    [2, 1.03],
    [11, 1.3],
    [99, 1.3],
    [Number.NaN, 1],
  ])('plays level %d at %d times the tempo', (level, speed) => expect(speedAt(level)).toBeCloseTo(speed));

  it('misses no note when a hidden page gets one timer a second', () => {
    const { heard, scheduler } = start();
    for (let now = 0; !scheduler.isOver(now); now += 1.1) scheduler.advance(now, now + lookAhead(0, true), 1);
    expect(heard.lead).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });

  it('skips what a stall has missed, and keeps the beat', () => {
    const { heard, scheduler } = start();
    scheduler.advance(0, 0.3, 1);
    scheduler.advance(6.5, 8.5, 1);
    expect(heard).toEqual({ lead: [0, 7, 8], bass: [0, 8] });
  });

  it('keeps the voices together while the tempo changes', () => {
    const { heard, scheduler } = start();
    for (let now = 0; !scheduler.isOver(now); now += 0.07)
      scheduler.advance(now, now + 0.3, speedAt(now * 2));
    expect(heard.bass).toHaveLength(6);
    expect(heard.bass).toEqual(heard.lead.filter((_, index) => index % 2 === 0));
    expect(heard.bass[5] - heard.bass[4]).toBeCloseTo(2 / 1.3);
  });
});

describe('Sound without Web Audio', () => {
  it('keeps its settings, and unmutes a channel whose slider moves', () => {
    const storage = new Saved();
    const sound = new Sound({ storage });
    sound.play('coin');
    sound.startMusic();
    sound.toggle();
    sound.setVolume('music', 0.25);
    sound.switchTrack('neon-alley', false);
    expect(new Sound({ storage }).state.settings).toEqual({
      effects: { muted: true, volume: 0.8 },
      music: { muted: false, volume: 0.25 },
      tracksOff: ['neon-alley'],
    });
  });

  it('leaves in place what another tab has saved', () => {
    const storage = new Saved();
    const [one, other] = [new Sound({ storage }), new Sound({ storage })];
    one.toggle('music');
    one.switchTrack('neon-alley', false);
    other.setVolume('effects', 0.5);
    expect(new Sound({ storage }).state.settings).toEqual({
      effects: { muted: false, volume: 0.5 },
      music: { muted: true, volume: 0.6 },
      tracksOff: ['neon-alley'],
    });
  });

  it('makes a channel audible again when its slider is at zero', () => {
    const sound = new Sound({ storage: new Saved() });
    sound.setVolume('music', 0);
    sound.toggle('music');
    expect(sound.state.settings.music).toEqual({ muted: false, volume: 0.6 });
  });

  it.each([null, 7, 'x', [], { effects: 3, music: { volume: 'loud', muted: 1 }, tracksOff: [1] }])(
    'reads %j as the default settings',
    (value) => expect(readSettings(value)).toEqual(readSettings(undefined)),
  );

  it("lists a game's tracks first, without a faulty one", async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const sound = new Sound({ storage: new Saved() });
    sound.setGame({ assets: { music: { 'boss-fight': 'lead: c1', faulty: 'lead: z' } } });
    await sound.load();
    expect(sound.state.tracks.map(({ id }) => id)).toEqual(['boss-fight', ...Object.keys(SONGS)]);
    expect(sound.state.tracks[0].title).toBe('Boss Fight');
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('"faulty": Line 1, column 7'));
  });
});
