// The least that relaying can cost: no rules and no journal.
import { beServer } from '../roles.ts';
import { relay } from './relay.ts';

beServer(() => relay());
