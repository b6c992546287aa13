// Makes today's public types, commands and routes the snapshot that e2e/surface.test.ts holds later ones to.
import { writeFileSync } from 'node:fs';
import { breakingChanges, SNAPSHOT } from './surface/facts.ts';
import { readSnapshot, readSurface } from './surface/surface.ts';

const surface = await readSurface();
const broken = breakingChanges(readSnapshot(), surface);
writeFileSync(SNAPSHOT, `${surface.join('\n')}\n`);
if (broken.length > 0) console.log(`These changes may break someone's code:\n${broken.join('\n')}\n`);
console.log(`Wrote ${surface.length} lines to ${SNAPSHOT}.`);
