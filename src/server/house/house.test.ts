import { describe, expect, it } from 'vitest';
import { signInAdmin } from '../fixtures/admin.ts';
import { openArcade } from '../fixtures/arcade.ts';
import { refusal } from '../scores/fixtures/daily.ts';

/** Sends a command, and gives the code that it is refused with. */
async function refused(player, send) {
  const before = player.state.refusal;
  if (typeof send === 'function') send();
  else player.send(send);
  return (await player.until((state) => state.refusal !== before)).refusal.code;
}

describe("the house's rules", () => {
  it('limit chat in rooms that are open, old lines too, and bring a notice there', async () => {
    const { url, data, player } = await openArcade();
    const admin = await signInAdmin(url, data);
    const [ann, bo] = [await player('Ann'), await player('Bo')];
    const code = await ann.host('duel');
    ann.send({ type: 'chat', text: 'Hi' });
    ann.send({ type: 'phrase', phrase: 'goodLuck' });
    await ann.until(({ chat }) => chat.length === 2);

    await admin.change('PATCH', 'settings', { chat: 'phrases', notice: ' Five  minutes ' });
    await ann.until(({ chat }) => chat.length === 1);
    await ann.until(({ house }) => house.notice?.text === 'Five minutes');
    expect(await refused(ann, { type: 'chat', text: 'Hi' })).toBe('chat-limited');
    expect(await refused(ann, { type: 'phrase', phrase: 'my own words' })).toBe('bad-message');
    ann.send({ type: 'phrase', phrase: 'nice', text: 'smuggled' });
    await ann.until(({ chat }) => chat.length === 2);
    await bo.join(code);
    expect(bo.state.chat.map(({ phrase, text }) => phrase + text)).toEqual(['goodLuck', 'nice']);

    await admin.change('PATCH', 'settings', { chat: 'off', notice: '' });
    await bo.until(({ chat, house }) => chat.length === 0 && !house.notice);
    expect(await refused(bo, { type: 'phrase', phrase: 'nice' })).toBe('chat-limited');
  });

  it('make public rooms private, and end quick match', async () => {
    const { url, data, player, request } = await openArcade();
    const ann = await player('Ann');
    const quick = () => request('POST', 'api/quick-match', { game: 'duel' }, ann.token);
    await ann.join((await quick()).body.code);
    expect((await request('GET', 'api/rooms')).body).toHaveLength(1);
    await (await signInAdmin(url, data)).change('PATCH', 'settings', { publicRooms: false });
    expect((await request('GET', 'api/rooms')).body).toEqual([]);
    await ann.until(({ room: { settings } }) => !settings.public && !settings.quick);
    expect(await refused(ann, { type: 'configure', settings: { public: true } })).toBe('no-public-rooms');
    expect(await quick()).toEqual(refusal(403, 'no-public-rooms'));
  });

  it('search only so much long text for one room, and still take its short texts and its other options', async () => {
    const { player } = await openArcade({ refusedWords: ['darn'] });
    const [ann, bo] = [await player('Ann'), await player('Bo')];
    const paste = (who, prompts) => who.send({ type: 'configure', settings: { options: { prompts } } });
    const has = (who, prompts) => who.until(({ room }) => room.settings.options.prompts === prompts);
    const long = (number) => `${'d a r '.repeat(800)}x${number}`;
    for (const who of [ann, bo]) await who.host('quips');
    for (let again = 0; again < 30; again++) paste(ann, long(0));
    paste(ann, 'Short');
    expect((await has(ann, 'Short')).refusal).toBeUndefined();

    for (let number = 1; number < 30; number++) paste(ann, long(number));
    paste(ann, 'Shorter');
    expect((await has(ann, 'Shorter')).refusal.code).toBe('too-many');
    paste(bo, long(0));
    await has(bo, long(0));
  });

  it('refuse a word wherever players write', async () => {
    const { player, request } = await openArcade({ refusedWords: ['darn'] });
    const ann = await player('Darnell');
    const word = refusal(400, 'refused-word');
    expect(await request('POST', 'api/players', { name: 'D4RN' })).toEqual(word);
    expect(await request('PATCH', 'api/players/me', { name: 'd a r n' }, ann.token)).toEqual(word);
    const cup = { game: 'duel', format: 'arena', title: 'Darn cup' };
    expect(await request('POST', 'api/tournaments', cup, ann.token)).toEqual(word);

    await ann.host('quips');
    expect(await refused(ann, { type: 'chat', text: 'oh ｄａｒｎ' })).toBe('refused-word');
    const options = { prompts: '1. Fine\n2. Darn it' };
    expect(await refused(ann, { type: 'configure', settings: { options } })).toBe('refused-word');
    ann.policy.choose = () => undefined;
    for (const type of ['addBot', 'addBot', 'start']) ann.send({ type, level: 1 });
    const { match } = await ann.until(({ match }) => match?.view.prompt?.kind === 'write');
    const write = (text) => match.send({ type: 'write', prompt: match.view.prompt.id, text });
    expect(await refused(ann, () => write('Darn!'))).toBe('refused-word');
  });
});
