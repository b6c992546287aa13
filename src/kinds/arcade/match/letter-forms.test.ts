import { expect, it } from 'vitest';
import { decodeServerMessage, encodeServerMessage } from '../../../room/wire.ts';
import { LetterForms } from './letter-forms.ts';

it('gives a page every letter whole, telling a form once, however many there are', () => {
  const [server, page] = [new LetterForms(), new LetterForms()];
  const sizes = [];
  for (let tick = 0; tick < 300; tick++) {
    const flash = { text: { en: `Hit ${tick % 150}`, es: 'Golpe', ja: 'ヒット' }, color: 'red' };
    const mail = { kind: 'letter', tick, letter: { from: 1, type: 'hit' }, flash };
    const bytes = encodeServerMessage({ type: 'news', news: server.tell(0, mail) });
    const { news } = decodeServerMessage(bytes);
    if (news[0].kind === 'form') page.learn(news[0].form);
    expect(page.read(news.at(-1))).toEqual(mail);
    sizes.push(bytes.length);
  }
  expect(sizes[150]).toBeLessThan(sizes[0] / 4);
  expect(server.known).toHaveLength(100);
});
