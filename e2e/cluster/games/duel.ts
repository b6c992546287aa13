import { duel } from '../../../src/kinds/arcade/fixtures/duel.ts';

export default duel();
