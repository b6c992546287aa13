import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NEW_SKILL, shownRating, skillsAfter } from './skill.ts';

const changes = (standings) =>
  skillsAfter(
    standings.map((standing) => ({ ending: 'over', ...standing })),
    standings.map(() => NEW_SKILL),
  )?.map((skill) => Math.sign(shownRating(skill) - 1500));

it.each([
  ['a duel', [{ place: 2 }, { place: 1 }], [-1, 1]],
  ['a tie', [{ place: 1 }, { place: 1 }], [0, 0]],
  ['a free-for-all', [{ place: 1 }, { place: 3 }, { place: 2 }], [1, -1, 1]],
  ['a leader who leaves', [{ place: 1, ending: 'forfeit' }, { place: 2 }], [-1, 1]],
  ['teams', [0, 1, 0, 1].map((team) => ({ team, place: 1 + team })), [1, -1, 1, -1]],
  [
    'one side',
    [
      { place: 1, team: 0 },
      { place: 1, team: 0 },
    ],
    undefined,
  ],
  ['rules that threw', [{ place: 1 }, { place: 2, ending: 'error' }], undefined],
])('rates %s', (_, standings, signs) => {
  expect(changes(standings)).toEqual(signs);
});

it('gives a loss to someone who leaves a team that wins', () => {
  const teams = [0, 0, 1, 1].map((team) => ({ team, place: 1 + team }));
  const [left, stayed] = changes([{ ...teams[0], ending: 'forfeit' }, ...teams.slice(1)]);
  expect([left, stayed]).toEqual([-1, 1]);
});

it('never lowers a sole winner, or raises a sole loser', () => {
  const skill = fc.record({ mu: fc.integer({ min: 5, max: 45 }), sigma: fc.integer({ min: 1, max: 8 }) });
  const holds = (before) => {
    const after = skillsAfter(
      before.map((_, seat) => ({ place: seat + 1, ending: 'over' })),
      before,
    );
    return after[0].mu >= before[0].mu && after.at(-1).mu <= before.at(-1).mu;
  };
  fc.assert(fc.property(fc.array(skill, { minLength: 2, maxLength: 16 }), holds), { seed: 1 });
});
