import fc from 'fast-check';
import { expect, it } from 'vitest';
import { patchView } from './patch.ts';
import { PatchEncoder, PatchReader, Vocabulary } from './patch-codec.ts';

const word = fc.oneof(fc.constantFrom('a', 'b', '雪', ''), fc.string({ unit: 'binary', maxLength: 4 }));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    word,
    fc.constantFrom(null, true, false, 0, -1, 0.5, 2 ** 27 - 1, 2 ** 27, 1.8e12),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(word, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

it('takes a reader through any values, though a new vocabulary takes over now and then', () => {
  const steps = fc.array(fc.record({ value, forgets: fc.boolean() }));
  const encoder = new PatchEncoder();
  const property = fc.property(steps, (all) => {
    const reader = new PatchReader();
    let known = new Vocabulary();
    let [sent, page] = [{}, {}];
    for (const step of all) {
      if (step.forgets) known = new Vocabulary();
      const next = { value: step.value };
      page = patchView(page, reader.read(encoder.write(sent, next, known)));
      sent = next;
      expect(page).toEqual(sent);
      expect(encoder.write(sent, structuredClone(sent), known)).toHaveLength(0);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('removes a key while another comes, though either is named as a method is', () => {
  const steps = [{ a: 1 }, { constructor: 2 }, { b: 3 }];
  const [encoder, known, reader] = [new PatchEncoder(), new Vocabulary(), new PatchReader()];
  for (const [index, next] of steps.slice(1).entries()) {
    const page = patchView(steps[index], reader.read(encoder.write(steps[index], next, known)));
    expect(Object.entries(page)).toEqual(Object.entries(next));
  }
});

it('spells a sentence out once, and goes on past more words than it keeps', () => {
  const [encoder, known, reader] = [new PatchEncoder(), new Vocabulary(), new PatchReader()];
  const send = (line) => {
    const bytes = encoder.write({}, { line }, known);
    expect(reader.read(bytes)).toEqual([[['line'], line]]);
    return bytes.length;
  };
  const sentence = 'Play a card, or draw one.';
  expect([send(sentence) > sentence.length, send(sentence)]).toEqual([true, 4]);
  for (let count = 0; count < 5000; count++) send(`Turn ${count}`);
  expect(send(sentence)).toBeGreaterThan(sentence.length);
});

it('gives a viewer the same bytes, whatever others have been told', () => {
  const toldAfter = (secret) => {
    const encoder = new PatchEncoder();
    encoder.write({}, { secret }, new Vocabulary());
    return encoder.write({}, { shown: ['ace', 'king', 'ace'] }, new Vocabulary());
  };
  expect(toldAfter(['king'])).toEqual(toldAfter(['queen', 'ace']));
});
