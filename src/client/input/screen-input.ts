import type { ControlsSpec } from '../../engine/controls.ts';
import type { Input } from '../../engine/input.ts';
import type { Station } from '../../engine/stations.ts';
import type { Bindings } from './bindings.ts';
import { GameInput, type GamePlace } from './game-input.ts';
import { Subscriptions } from './page.ts';
import { bindingsAt, padOf } from './stations.ts';

/** No pad has this index. */
const NO_PAD = -1;

/** The input of everyone at one screen. One person has every device, with their own bindings; several have a station each. */
export class ScreenInput {
  private readonly spec: ControlsSpec | undefined;
  private readonly blocked?: () => boolean;
  private readonly listening = new Subscriptions();
  private people: readonly GameInput[] = [];
  /** Who has the mouse and the touch screen. */
  private pointing = 0;
  private place?: GamePlace;

  constructor(spec: ControlsSpec | undefined, blocked?: () => boolean) {
    this.spec = spec;
    this.blocked = blocked;
    this.share([]);
  }

  share(stations: readonly Station[], own?: Bindings): void {
    const { spec, blocked, place } = this;
    this.people =
      stations.length > 1
        ? stations.map((station) => {
            const bindings = bindingsAt(spec, station, own);
            return new GameInput(spec, { bindings, blocked, pad: padOf(station) ?? NO_PAD });
          })
        : [new GameInput(spec, { bindings: own, blocked })];
    this.pointing = Math.max(0, stations.indexOf('pointer'));
    if (place) this.listen(place);
  }

  /** Takes input from the page, until the function that it returns is called. */
  listen(place: GamePlace): () => void {
    this.listening.stop();
    this.place = place;
    for (const [person, input] of this.people.entries())
      this.listening.add(input.listen(person === this.pointing ? place : undefined));
    return () => {
      this.place = undefined;
      this.listening.stop();
    };
  }

  /** One person's input for a tick, as `GameInput` gives it. People count from 0, in the order of their stations. */
  sample(until: number, person: number = 0): Input {
    return this.people[person]?.sample(until) ?? 0;
  }

  begin(): void {
    for (const input of this.people) input.begin();
  }

  release(): void {
    for (const input of this.people) input.release();
  }

  /** Every person's key for a button. */
  keyName(bit: number, language?: string): string {
    const names = new Set(this.people.map((input) => input.keyName(bit, language)));
    return [...names].filter(Boolean).join(' / ');
  }
}
