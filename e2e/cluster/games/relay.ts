const MOVES = 12;

/** Two players take turns to name a number. `trail` depends on every move so far, so none can change unnoticed. */
export default {
  kind: 'table',
  id: 'relay',
  title: 'Relay',
  seats: [2, 2],
  counters: { moves: { label: 'Moves', on: 'table' }, trail: { label: 'Trail', on: 'table' } },
  setup() {},
  *play({ counters, players }) {
    while (counters.moves < MOVES) {
      const number = yield* players[counters.moves % 2].number({ text: 'Go', min: 1, max: 9999 });
      counters.trail = (counters.trail * 10_007 + number) % 999_999_937;
      counters.moves++;
    }
    return players[counters.trail % 2];
  },
};
