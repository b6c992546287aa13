import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { builtInBundles, loadBundle } from '../game-files.ts';
import { Calendar, streakOf } from './calendar.ts';
import Counter from './fixtures/games/counter.ts';
import { Schedule } from './schedule.ts';

const GAMES = [Counter, { id: 'plain' }, { id: 'third' }];
const CLEAN = '2030-03-04 counter garden waltz 3\n2030-03-05 plain - - 0.5\n';
const read = (file) => ['2030-03-04', '2030-03-05'].map((day) => new Schedule(file, GAMES).programme(day));

describe('a schedule', () => {
  it.each([
    ['clean', CLEAN],
    [
      'with a mark, CRLF and comments',
      `\ufeff# Spring; a plan, date game\r\n\r\n${CLEAN.replaceAll('\n', ' # ok\r\n')}`,
    ],
    ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    [
      'as CSV',
      'Date,Game,Map,Music,Param\n"2030-03-04","Counter",Garden,waltz,3,,\n,,,\n2030-03-05, plain,,,0.5',
    ],
    [
      'with a hint for Excel and a note',
      'sep=;\n2030-03-04;counter;garden;waltz;3; # a, b\n2030-03-05;plain;;;0.5',
    ],
    ['with tabs', '2030/3/4\tcounter\tgarden\twaltz\t3\n2030/3/5\tplain\t\t\t0.5'],
    [
      'with other columns first',
      'game;param;date;music;map\ncounter;3;2030-03-04;waltz;garden\nplain;0.5;2030-03-05',
    ],
    ['typed full-width', CLEAN.replace('2030-03-04 ', '２０３０－０３－０４　').replace('- -', '– —')],
  ])('reads the same %s', (_, file) => {
    expect(read(file)).toEqual([
      { day: '2030-03-04', game: 'counter', map: 'garden', mapText: '#.#', music: 'waltz', param: 3 },
      { day: '2030-03-05', game: 'plain', param: 0.5 },
    ]);
  });

  it.each([
    ['04/03/2030 plain', '"04/03/2030" is not a date'],
    ['2030-02-30 plain', '"2030-02-30" is not a date'],
    ['2030-03-06', 'a game must follow'],
    ['2030-03-06 snak', 'there is no arcade game "snak"'],
    ['2030-03-06 counter cave', 'counter has no map "cave": its maps are garden'],
    ['2030-03-06 counter - - 10', 'the option "param" must be a number from 1 to 9'],
    ['2030-03-06;plain;;;0,5', 'the param "0,5" is not a number'],
    ['2030-03-06,counter,garden 2', 'counter has no map "garden 2"'],
    ['2030-03-06 plain - - 1 more', '"more" is in none of the columns'],
    ['2030-03-04 plain', '2030-03-04 is listed twice'],
  ])('names the fault in %s', (line, words) => {
    expect(() => read(CLEAN + line)).toThrow(`Line 3: ${words}`);
  });

  it('fills the days that it omits with every game in turn', () => {
    const days = ['2030-12-30', '2030-12-31', '2031-01-01'];
    const featured = days.map((day) => new Schedule('', GAMES).programme(day).game);
    expect(featured.sort()).toEqual(['counter', 'plain', 'third']);
  });

  it('finds the days whose music does not exist', () => {
    const text = '2030-03-14 a - shared\n2030-03-15 a - own\n2030-03-16 b - own\n2030-03-17 b';
    const schedule = new Schedule(text, [{ id: 'a', assets: { music: { own: '' } } }, { id: 'b' }]);
    expect(schedule.withUnknownMusic(['shared']).map(({ day }) => day)).toEqual(['2030-03-16']);
  });

  it('that is built in names only games, maps and songs that exist', async () => {
    const loaded = await Promise.all((await builtInBundles()).map(loadBundle));
    const text = readFileSync('content/schedule.txt', 'utf8');
    const schedule = new Schedule(
      text,
      loaded.flatMap(({ Game }) => Game ?? []),
    );
    for (const day of text.match(/^\d\S+/gm)) {
      const { music } = schedule.programme(day);
      if (music) expect(readdirSync('content/music')).toContain(`${music}.txt`);
    }
  });
});

describe('the calendar', () => {
  it.each([
    ['UTC', '2030-03-14', '2030-03-15T00:00Z'],
    ['Pacific/Kiritimati', '2030-03-14', '2030-03-14T10:00Z'],
    ['Etc/GMT+12', '2030-03-14', '2030-03-15T12:00Z'],
    ['Asia/Kathmandu', '2030-03-14', '2030-03-14T18:15Z'],
    ['America/New_York', '2023-11-05', '2023-11-06T05:00Z'],
    // The clocks went from 23:59 to 01:00.
    ['America/Sao_Paulo', '2018-11-03', '2018-11-04T03:00Z'],
  ])('in %s ends %s at %s', (zone, day, end) => {
    const calendar = new Calendar(zone);
    expect(calendar.endOf(day)).toBe(Date.parse(end));
    expect(calendar.dayAt(Date.parse(end) - 1)).toBe(day);
  });

  it('keeps a streak across the end of a month, until a whole day is missed', () => {
    const played = ['2028-03-01', '2028-02-28', '2028-02-29', '2028-03-03', '2028-03-04', '2028-03-04'];
    expect(['2028-03-04', '2028-03-05', '2028-03-06'].map((today) => streakOf(played, today))).toEqual([
      { current: 2, longest: 3, playedToday: true },
      { current: 2, longest: 3, playedToday: false },
      { current: 0, longest: 3, playedToday: false },
    ]);
  });
});
