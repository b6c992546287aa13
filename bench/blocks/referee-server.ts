// The least that any server that plays the rules can cost: the floor, and each tick. No checks, letters, hashes or journal.
import { decodePacked } from '../../src/online/wire.ts';
import { beServer } from '../roles.ts';
import { startSeat } from './recordings.ts';
import { relay } from './relay.ts';

beServer(({ seats }) =>
  relay((room, seat) => {
    const runner = startSeat(room, seat, seats);
    return (bytes) => {
      const batch = decodePacked(bytes);
      for (const span of batch?.type === 'inputs' ? batch.inputs : []) {
        for (let tick = 0; tick < span.ticks; tick++) runner.step(span);
      }
      if (runner.game.over) throw new Error('A seat has left its recording.');
    };
  }),
);
