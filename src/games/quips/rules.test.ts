import { describe, expect, it } from 'vitest';
import { Rng } from '../../engine/rng.ts';
import { LANGUAGES } from '../../engine/text.ts';
import { botChoice } from '../../kinds/table/bot.ts';
import { phraseText } from '../../kinds/table/phrase.ts';
import { checkTable, testTable } from '../../testing/index.ts';
import { gistOf } from './ballot.ts';
import quips from './index.ts';
import { drawPrompts, FORMS, PROMPTS } from './prompts.ts';
import { STOCK_ANSWERS } from './stock-answers.ts';

/** A table at which these have been written. '' is a missed deadline. */
function written(texts, options = {}, seed = 1) {
  const table = testTable(quips, { seats: texts.length, options, seed });
  write(table, texts);
  return table;
}

function write(table, texts) {
  for (const [seat, text] of texts.entries()) {
    if (text) table.players[seat].write(text);
    else table.players[seat].timeOut();
  }
}

const idOf = (table, text) => table.view.notes.find((note) => note.text === text).id;

function vote(table, texts) {
  for (const [seat, text] of texts.entries()) {
    if (text) table.players[seat].move(idOf(table, text));
    else table.players[seat].timeOut();
  }
}

function pressOn(table) {
  for (const player of table.players) if (player.prompt) player.press('next');
}

const points = (table) => table.players.map(({ counters }) => counters.points);
const heading = ({ view }) => phraseText(view.announcement, view, 'en');
const shown = ({ view }) =>
  view.notes.map(({ text, caption }) => `${text}: ${phraseText(caption, view, 'en')}`);

describe('a round', () => {
  it('reveals authors and votes, best first, and waits for everyone to press on', () => {
    const table = written(['a', 'b', 'c']);
    vote(table, ['b', 'c', 'b']);
    expect(shown(table)).toEqual(['b: P2 +2 · votes: P1, P3', 'c: P3 +1 · votes: P2', 'a: P1']);
    table.players[0].press('next');
    table.players[1].press('next');
    expect([points(table), table.view.counters.round]).toEqual([[0, 2, 1], 1]);
    table.players[2].timeOut();
    expect([points(table), table.view.counters.round, table.view.notes]).toEqual([[0, 2, 1], 2, undefined]);
  });

  it('takes no vote for your own answer, and none from a timeout', () => {
    const table = written(['a', 'b', 'c']);
    expect(() => table.players[0].move(idOf(table, 'a'))).toThrow('P1 cannot move');
    vote(table, ['', '', '']);
    expect(points(table)).toEqual([0, 0, 0]);
  });

  it('shows matching answers once, and pays each author', () => {
    const table = written(['A goose!', 'a  ＧOOSE', 'b', '']);
    expect(table.players.map(({ view }) => view.prompt.moves.length)).toEqual([1, 1, 1, 2]);
    vote(table, ['b', '', 'a ＧOOSE', 'a ＧOOSE']);
    expect(points(table)).toEqual([2, 2, 1, 0]);
  });

  it('keeps answers of only punctuation or emoji apart', () => {
    expect(written(['?', '!', '🦆', '🐟']).view.notes).toHaveLength(4);
  });

  it('has no vote on one answer, or on none', () => {
    expect(shown(written(['', 'a', '']))).toEqual(['a: P2 +1 · the only answer']);
    const silent = written(['', '', '']);
    expect([heading(silent), silent.players[0].prompt.topic]).toEqual(['No answers this time.', 'reveal']);
  });

  it.each(['voting', 'reveal'])('neither pays nor shows an answer struck out in the %s', (when) => {
    const table = written(['rude', 'b', 'c']);
    const rude = idOf(table, 'rude');
    table.players[1].move(rude);
    if (when === 'voting') table.strike(rude);
    table.players[0].move(idOf(table, 'b'));
    table.players[2].press('pass');
    if (when === 'reveal') table.strike(rude);
    const sent = () => JSON.stringify([table, ...table.players].map(({ view }) => view));
    expect(sent()).not.toContain('rude');
    pressOn(table);
    expect(points(table)).toEqual([0, 1, 0]);
    expect(table.players[0].log.filter((line) => line.includes('scores'))).toEqual(['P2 scores 1.']);
    write(table, ['rude', 'b', 'c']);
    expect(table.view.notes).toHaveLength(2);
    expect(sent()).not.toContain('rude');
  });
});

describe('a match', () => {
  it('doubles its last round, and lets a tie share a place', () => {
    const table = written(['a', 'b', 'c'], { rounds: 2 });
    vote(table, ['', 'a', 'a']);
    pressOn(table);
    write(table, ['a', 'b', 'c']);
    vote(table, ['b', '', '']);
    pressOn(table);
    expect([points(table), table.places, heading(table)]).toEqual([
      [2, 2, 0],
      [1, 1, 3],
      'A tie at the top, on 2!',
    ]);
  });

  it('goes on without someone who concedes, and places them last', () => {
    const table = written(['a', 'b', 'c', 'd'], { rounds: 1 });
    table.players[3].concede();
    vote(table, ['d', 'd', 'a']);
    pressOn(table);
    expect([table.places, heading(table)]).toEqual([[1, 2, 2, 4], 'P1 wins with 1!']);
    expect(table.players[0].log.slice(-3)).toEqual(['P1 ends on 1.', 'P2 ends on 0.', 'P3 ends on 0.']);
  });

  it('drops the answer of someone who left before the vote', () => {
    const table = testTable(quips, { seats: 3 });
    table.players[2].write('c').concede();
    write(table, ['a', 'b']);
    expect(table.view.notes.map(({ text }) => text).sort()).toEqual(['a', 'b']);
  });

  it("asks the host's prompts first, braces and all, and then built-in ones", () => {
    const table = testTable(quips, {
      options: { rounds: 3, prompts: '1. {prompt} {x}\r\n\r\n2. Two\r\n3. two' },
    });
    const asked = [];
    while (!table.places) {
      asked.push(heading(table));
      write(table, ['', '', '']);
      pressOn(table);
    }
    expect(asked.slice(0, 2).sort()).toEqual(['Two', '{prompt} {x}']);
    expect(PROMPTS.map(({ text }) => text.en)).toContain(asked[2]);
  });

  it('is sound with the most players', () => {
    expect(checkTable({ ...quips, seats: [12, 12] }, { matches: 4, leakMatches: 2 })).toEqual([]);
  });
});

describe('authorship', () => {
  const TEXTS = ['Same', 'same!', 'b', 'c', 'd'];

  it.each([undefined, 0, 1, 2, 3, 4])('does not show in the view of seat %s until the reveal', (viewer) => {
    const others = [...TEXTS.keys()].filter((seat) => seat !== viewer);
    const viewsWhen = (seed) => {
      const random = new Rng(seed);
      const dealt = random.shuffle(others.map((seat) => TEXTS[seat]));
      const texts = TEXTS.map((text, seat) => dealt[others.indexOf(seat)] ?? text);
      const table = testTable(quips, { seats: TEXTS.length });
      const views = [];
      const look = () => views.push(JSON.stringify((table.players[viewer] ?? table).view));
      for (const [seat, player] of table.players.entries()) {
        player.write(texts[seat]);
        look();
      }
      for (const seat of others.slice(1)) {
        table.players[seat].move(...random.pick(table.players[seat].view.prompt.moves));
        look();
      }
      return views;
    };
    for (let seed = 1; seed < 12; seed++) expect(viewsWhen(seed)).toEqual(viewsWhen(0));
  });

  it('does not follow from the order of the notes', () => {
    const firsts = Array.from(
      { length: 30 },
      (_, seed) => written(['a', 'b', 'c'], {}, seed).view.notes[0].text,
    );
    expect(new Set(firsts).size).toBe(3);
  });
});

describe('the prompts', () => {
  it.each(LANGUAGES)('number at least 150 in %s, all different', (language) => {
    expect(PROMPTS.length).toBeGreaterThanOrEqual(150);
    expect(new Set(PROMPTS.map(({ text }) => gistOf(text[language]))).size).toBe(PROMPTS.length);
  });

  it('are never drawn twice, even if the host pastes one of them', () => {
    const drawn = drawPrompts([PROMPTS[0].text.es], 1000, new Rng(1));
    expect(new Set(drawn).size).toBe(PROMPTS.length);
    expect(drawn).not.toContain(PROMPTS[0]);
  });
});

describe('a bot', () => {
  it.each(LANGUAGES)('writes in %s to suit the prompt, and never repeats itself', (language) => {
    const table = testTable(quips, { options: { language, rounds: 15 } });
    const answers = new Set();
    while (!table.places) {
      const { view } = table.players[0];
      const answer = botChoice(quips, { view, level: 5 });
      expect(STOCK_ANSWERS[view.scene.form].map((text) => text[language])).toContain(answer);
      answers.add(answer);
      write(table, [answer, '', '']);
      pressOn(table);
    }
    expect(answers.size).toBe(15);
  });

  it("prefers a person's effort, the more so at a higher level, and never a struck answer", () => {
    const texts = [
      'mine',
      'A walrus on a bicycle',
      'aaa',
      STOCK_ANSWERS[FORMS[0]][0].en,
      'Something very rude',
    ];
    const share = (level) => {
      const picks = Array.from({ length: 60 }, (_, seed) => {
        const table = written(texts, {}, seed);
        table.strike(idOf(table, texts[4]));
        const [id] = botChoice(quips, { view: table.players[0].view, level });
        return table.view.notes.find((note) => note.id === id).text;
      });
      expect(picks).not.toContain(undefined);
      return picks.filter((text) => text === texts[1]).length / picks.length;
    };
    expect(share(5)).toBe(1);
    expect(share(1)).toBeLessThan(0.6);
  });
});
