// Our Eights, played as fast as the answers come.
import { Rng } from '../../src/engine/rng.ts';
import { selectableCards } from '../../src/kinds/table/choice.ts';
import type { TableMirror } from '../../src/kinds/table/match/mirror.ts';
import { fillRoom } from '../arcade-room.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import { MoveCount } from './move-count.ts';

bePlayers(async (load, url) => {
  const random = new Rng(1);
  const moves = new MoveCount();
  await eachRoom(load.rooms, async (room) => {
    const links = await fillRoom(url, 'eights', load.seats);
    let phase: string | undefined;
    links[0].subscribe(() => {
      const before = phase;
      phase = links[0].state.room?.phase;
      if (phase === 'results' && before !== phase) links[0].send({ type: 'start' });
    });
    for (const link of links) {
      let answered = '';
      link.subscribe(() => {
        const { match, start, refusal } = link.state;
        const table = match as TableMirror | undefined;
        if (refusal) throw refusal;
        const prompt = table?.view.prompt;
        if (!table || !prompt || answered === `${start?.round} ${prompt.id}`) return;
        answered = `${start?.round} ${prompt.id}`;
        const playable = selectableCards(table.view).filter(({ face }) => face);
        table.send(
          playable.length > 0
            ? { type: 'cardClicked', prompt: prompt.id, card: random.pick(playable).id }
            : { type: 'menuButton', prompt: prompt.id, button: random.pick(prompt.buttons).id },
        );
        moves.add(room);
      });
    }
    links[0].send({ type: 'start' });
  });
  return () => moves.take(load.seats);
});
