import { expect, it, onTestFinished, vi } from 'vitest';
import { LEFT } from '../../index.ts';
import { metric, openArcade } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { renamePlayer, setBanned } from '../moderation.ts';
import { openStore } from '../store/store.ts';
import { SANCTIONS_EVERY_MS } from './sanctions.ts';

describeOnBothDatabases("a host's sanction", (newDatabase) => {
  /** Ann and Rude in a room where Rude has spoken. Sanctions are looked for only when the test says. */
  async function openRoom(game: string) {
    const { options, location } = await newDatabase();
    const timers = vi.spyOn(globalThis, 'setInterval');
    const arcade = await openArcade(options);
    const index = timers.mock.calls.findIndex(([, delay]) => delay === SANCTIONS_EVERY_MS);
    clearInterval(timers.mock.results[index].value);
    const [look] = timers.mock.calls[index];
    timers.mockRestore();
    const store = await openStore(location);
    onTestFinished(() => store.close());
    const [ann, rude] = [await arcade.player('Ann'), await arcade.player('Rude')];
    const code = await ann.host(game);
    await rude.join(code);
    rude.send({ type: 'chat', text: 'hello' });
    await ann.until(({ chat }) => chat.length > 0);
    return { arcade, store, look, ann, rude, code };
  }

  const shown = ({ room, chat, match }) => JSON.stringify([room, chat, match?.state, match?.setup]);

  it('takes a name out of a running match, which goes on, and off its result', async () => {
    const { arcade, store, look, ann, rude, code } = await openRoom('duel');
    ann.policy.input = () => LEFT;
    ann.send({ type: 'start' });
    await ann.until(({ match }) => match);
    await renamePlayer(store, 'Rude', 'Kind');
    look();
    await ann.until(({ match }) => match.setup.seats[1].name === 'Kind');
    expect(shown(ann.state)).not.toContain('Rude');

    await renamePlayer(store, 'Kind', 'Bo');
    await rude.until(({ status, chat }) => status === 'open' && chat[0].name === 'Kind');
    rude.send({ type: 'leave' });
    const { results } = (await ann.until(({ room }) => room.results)).room;
    const { body } = await arcade.request('GET', `api/runs/${results.replay}`);
    expect(body.seats).toMatchObject([{ name: 'Ann' }, { name: 'Bo' }]);
    look();
    await ann.until(({ chat }) => chat[0].name === 'Bo');
    await ann.until(({ room }) => room.results.standings[1].name === 'Bo');
    expect((await store.rooms.lease(code, Date.now())).fence).toBe(3);
  });

  it('renames at a table, spares a namesake, and holds when the page sends its old name again', async () => {
    const { arcade, store, look, ann, rude } = await openRoom('eights');
    const namesake = await arcade.player('Rude');
    await namesake.host();
    ann.send({ type: 'start' });
    const { cardPiles } = (await ann.until(({ match }) => match)).match.view;
    await renamePlayer(store, rude.id, 'Kind');
    look();
    await ann.until(({ match }) => match.view.players[1].name === 'Kind');
    expect(shown(ann.state)).not.toContain('Rude');
    expect(ann.state.match.view.cardPiles).toEqual(cardPiles);
    expect(namesake.state.room.members).toMatchObject([{ name: 'Rude' }]);

    const rename = async (name) =>
      (await arcade.request('PATCH', 'api/players/me', { name }, rude.token)).body.name;
    expect([await rename('Rude'), await rename('Bo')]).toEqual(['Kind', 'Bo']);
    await renamePlayer(store, rude.id, 'Rude');
    expect([await rename('Bo'), await rename('Cy'), await rename('Rude')]).toEqual(['Rude', 'Cy', 'Rude']);
  });

  it.each(['banned', 'deleted'])('withdraws the chat of a %s player, who can write no more', async (how) => {
    const { arcade, store, look, ann, rude, code } = await openRoom('duel');
    ann.send({ type: 'chat', text: 'mine' });
    await ann.until(({ chat }) => chat.length === 2);
    await (how === 'banned' ? setBanned(store, 'Rude', true) : store.removals.deletePlayer(rude.id));
    look();
    await rude.until(({ status }) => status === 'closed');
    await ann.until(({ chat }) => chat.length === 1);
    const late = await arcade.player('Cy');
    await late.join(code);
    expect(late.state.chat).toMatchObject([{ text: 'mine' }]);
    expect(shown(late.state)).not.toContain('Rude');
  });

  it.each(['banned', 'deleted'])('does the same in a room that was closed when they were %s', async (how) => {
    const { arcade, store, ann, rude, code } = await openRoom('duel');
    for (const player of [ann, rude]) player.close();
    await arcade.restart(async () => {
      await (how === 'banned' ? setBanned(store, 'Rude', true) : store.removals.deletePlayer(rude.id));
      const owner = { id: 'test', address: '', leaseMs: 0 };
      const { state } = await store.rooms.take(owner, await store.rooms.lease(code, Date.now()), Date.now());
      expect(/Rude|hello/.test(JSON.stringify(state))).toBe(how === 'banned');
    });
    await ann.join(code);
    expect(shown(ann.state)).not.toContain('Rude');
  });

  it('takes a banned player from their seat at once, and tells them why', async () => {
    const { arcade, store, look, ann, rude } = await openRoom('eights');
    ann.send({ type: 'start' });
    await ann.until(({ match }) => match);
    await setBanned(store, 'Rude', true);
    look();
    await rude.until(({ closedBy }) => closedBy?.code === 'banned');
    const { room, status } = await ann.until(({ room }) => room.results);
    expect(room.members).toMatchObject([{ name: 'Ann' }]);
    expect(room.results.standings[1]).toMatchObject({ name: 'Rude', ending: 'forfeit' });
    expect([status, await metric(arcade, 'coinop_dropped_sockets_total{reason="banned"}')]).toEqual([
      'open',
      1,
    ]);
  });
});
