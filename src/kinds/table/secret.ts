// A secret that is not a card. Since all that is told of it passes through here, a check can tell a leak from a rule.
import type { Rng } from '../../engine/rng.ts';
import type { Player, Secret } from './dealer.ts';
import type { Eye } from './pieces.ts';

/** For tests: makes a match the twin of another, in which all that one viewer may not know is otherwise. */
export interface Twinning {
  readonly viewer: Eye;
  /** Gives the chance that the secret of this number is made with instead. */
  random(index: number): Rng;
  /** What the real match, which is a move ahead, disclosed of that secret the `nth` time. */
  disclosed(index: number, nth: number): unknown;
}

export class TableSecret<Value> implements Secret<Value> {
  readonly value: Value;
  /** What each disclosure gave. */
  readonly disclosed: unknown[] = [];
  private readonly onDisclose: () => void;
  private readonly real?: { readonly viewer: Eye; disclosed(nth: number): unknown };

  constructor(value: Value, onDisclose: () => void, real?: TableSecret<Value>['real']) {
    this.value = value;
    this.onDisclose = onDisclose;
    this.real = real;
  }

  disclose<Part = Value>(part?: (value: Value) => Part, to?: Pick<Player, 'seat'>): Part {
    const { real, disclosed, value } = this;
    const isTold = real && (to === undefined || to.seat === real.viewer);
    const told = isTold ? real.disclosed(disclosed.length) : part ? part(value) : value;
    // Apart from whatever the rules then do to it.
    disclosed.push(typeof told === 'object' && told !== null ? JSON.parse(JSON.stringify(told)) : told);
    this.onDisclose();
    return told as Part;
  }
}
