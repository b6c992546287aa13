import type { Rng } from '../../src/engine/rng.ts';

const MOST_EDITS = 4;
/** What parsers trip on: edges of number ranges, marks of each format, and names that every object has. */
const SPLINTERS = [
  ...'0 -1 1e999 0.5 255 65536 99999 4294967296 99999999999999999999 NaN null true'.split(' '),
  ...'( ) [ ] { } < > </ " \\ # @ $ * . , ; : | - x &#1114112; &amp; <![CDATA[ <!--'.split(' '),
  ...'__proto__ constructor toString 999( ]999 *999 ９ 枚 😀'.split(' '),
  ...['\0', '\r', '\n', '\n\n', '\t', ' ', '\ufeff', '\u2028'],
];
const VALUES = [null, true, -1, 0.5, 2 ** 31, 1e300, '', 'constructor', '__proto__', [], [[]], [null], {}];

function editBytes(bytes: Buffer, other: Buffer, rng: Rng): Buffer {
  const from = rng.int(bytes.length + 1);
  const to = Math.min(bytes.length, from + rng.int(rng.pick([2, 4, 40])));
  const piece = bytes.subarray(from, to);
  const splinter = Buffer.from(rng.pick(SPLINTERS));
  const replaced = (...middle: Uint8Array[]) =>
    Buffer.concat([bytes.subarray(0, from), ...middle, bytes.subarray(to)]);
  const long = (part: Buffer) => Buffer.alloc(part.length && 2 ** rng.int(17), part.length ? part : 0);
  const digits = /\d+/.exec(bytes.toString('latin1', from));
  const edits = [
    () => replaced(),
    () => replaced(splinter),
    () => replaced(Uint8Array.of(rng.int(256))),
    () => replaced(Uint8Array.of(255, 255, 255, 255, rng.int(256))),
    () => replaced(long(piece)),
    () => replaced(long(splinter)),
    () => replaced(other.subarray(rng.int(other.length))),
    () => bytes.subarray(0, from),
    () => {
      const at = from + (digits?.index ?? 0);
      const number = Buffer.from(`${10 ** rng.int(12) - 1}`);
      return Buffer.concat([bytes.subarray(0, at), number, bytes.subarray(at + (digits?.[0].length ?? 0))]);
    },
  ];
  return rng.pick(edits)();
}

/** Changes one value somewhere inside, since most edits to JSON's bytes get no further than its syntax. */
function editValue(value: unknown, rng: Rng): unknown {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (keys.length === 0 || rng.int(8) === 0) return rng.pick([...VALUES, undefined, [value, value]]);
  const key = rng.pick(keys);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: editValue(value[key], rng),
  });
}

/** One of the samples, with a few seeded edits. */
export function mutate(samples: readonly Buffer[], rng: Rng): Buffer {
  let bytes = rng.pick(samples);
  if (bytes[0] === '{'.charCodeAt(0) && rng.int(2) === 0) {
    return Buffer.from(JSON.stringify(editValue(JSON.parse(bytes.toString()), rng)) ?? '');
  }
  for (let edits = rng.int(MOST_EDITS); edits >= 0; edits--) bytes = editBytes(bytes, rng.pick(samples), rng);
  return bytes;
}
