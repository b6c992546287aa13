// `npm run bench`. docs/performance.md has the method and the current figures.
import { Argument, Command } from 'commander';
import { type BenchFigures, PARTS, rounded } from './parts.ts';

const QUICK_PARTS = ['rooms', 'delay', 'arena', 'tables', 'rules'];
const USUAL_PARTS = Object.keys(PARTS).filter((name) => name !== 'soak');

const program = new Command('npm run bench --')
  .description('Measures the room server against other designs, on loopback. Run it on a quiet machine.')
  .addArgument(new Argument('[part...]', 'default: all but the ten-minute soak').choices(Object.keys(PARTS)))
  .option('--quick', `one short round, of ${QUICK_PARTS.join(', ')} unless parts are named`)
  .option('--json', 'print the figures last, as one line of JSON')
  .parse();
const { quick = false, json } = program.opts();

const figures: BenchFigures = {};
for (const part of program.args.length > 0 ? program.args : quick ? QUICK_PARTS : USUAL_PARTS) {
  for (const [name, value] of Object.entries(await PARTS[part](quick))) figures[name] = rounded(value);
}
if (json) console.log(JSON.stringify(figures));
else console.table(figures);
