import { expect, it } from 'vitest';
import { ByteReader, ByteWriter } from '../../../engine/bytes.ts';
import { LetterForms } from './letter-forms.ts';
import { readUpdates, writeUpdates } from './messages.ts';

it('gives a page every letter whole, telling a form once, however many there are', () => {
  const [server, page] = [new LetterForms(), new LetterForms()];
  const sizes = [];
  for (let tick = 0; tick < 300; tick++) {
    const flash = { text: { en: `Hit ${tick % 150}`, es: 'Golpe', ja: 'ヒット' }, color: 'red' };
    const mail = { kind: 'letter', tick, letter: { from: 1, type: 'hit' }, flash };
    const writer = new ByteWriter();
    writeUpdates(writer, server.tell(0, mail));
    const bytes = writer.written();
    const updates = readUpdates(new ByteReader(bytes));
    if (updates[0].kind === 'form') page.learn(updates[0].form);
    expect(page.read(updates.at(-1))).toEqual(mail);
    sizes.push(bytes.length);
  }
  expect(sizes[150]).toBeLessThan(sizes[0] / 4);
  expect(server.known).toHaveLength(100);
});
