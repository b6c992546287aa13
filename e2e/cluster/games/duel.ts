import { duel } from '../../../src/online/fixtures/duel.ts';

export default duel();
