import { isDeepStrictEqual } from 'node:util';
import { LruMap } from 'toad-cache';
import { Allowance } from '../../room/allowance.ts';
import { CHAT_MODES, type House, type HouseRules, USUAL_RULES } from '../../room/house-rules.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Catalog } from '../catalog.ts';
import type { Settings } from '../settings.ts';
import type { ChoiceStore, Choices } from '../store/choices.ts';
import { RefusedWords } from './refused-words.ts';

const LOOK_EVERY_MS = 2000;
/** A search costs up to 2 ms for each thousand characters. A text as short as a name is left to the limits on messages. */
const FREE_CHARACTERS = 256;
const CHARACTERS_PER_SECOND = 4000;
const BURST_CHARACTERS = 60_000;
const MOST_SENDERS = 10_000;

/** The settings, with what admins have chosen on top. Every process follows the store, and no choice loosens a setting. */
export class ArcadeHouse implements House {
  rules: HouseRules = USUAL_RULES;

  private readonly settings: Settings;
  private readonly store: ChoiceStore;
  private readonly catalog: Catalog;
  private readonly words: RefusedWords;
  private readonly allowances = new LruMap<Allowance>(MOST_SENDERS);
  private timer?: NodeJS.Timeout;
  /** Reads go in turn, so that an older one never has the last word. */
  private last: Promise<unknown> = Promise.resolve();

  private constructor(settings: Settings, store: ChoiceStore, catalog: Catalog) {
    this.settings = settings;
    this.store = store;
    this.catalog = catalog;
    this.words = new RefusedWords(settings.refusedWords);
  }

  static async start(settings: Settings, store: ChoiceStore, catalog: Catalog): Promise<ArcadeHouse> {
    const house = new ArcadeHouse(settings, store, catalog);
    await house.refresh();
    house.lookLater();
    return house;
  }

  refuses(text: string, sender?: string): boolean {
    if (sender && text.length > FREE_CHARACTERS && this.settings.refusedWords.length > 0)
      this.charge(sender, text.length);
    return this.words.isIn(text);
  }

  hides(game: string): boolean {
    return !this.catalog.isShown(game);
  }

  refresh(): Promise<void> {
    const done = this.last.then(async () => this.follow(await this.store.read()));
    // While the store is away, as the rooms will log, the last rules stand.
    this.last = done.catch(() => undefined);
    return done;
  }

  async stop(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.last;
  }

  private charge(sender: string, characters: number): void {
    const now = performance.now();
    const allowance =
      this.allowances.get(sender) ?? new Allowance(CHARACTERS_PER_SECOND, BURST_CHARACTERS, now);
    this.allowances.set(sender, allowance);
    if (!allowance.take(now, characters))
      throw new Refusal('too-many', 'Too much text has come at once. Try again in a moment.');
  }

  private lookLater(): void {
    const again = (): void => this.timer && this.lookLater();
    this.timer = setTimeout(() => this.refresh().then(again, again), LOOK_EVERY_MS);
  }

  private follow({ chat = 'on', publicRooms = true, notice, hidden, featured }: Choices): void {
    const { settings, catalog } = this;
    catalog.hide(hidden);
    const rules: HouseRules = {
      chat: CHAT_MODES[Math.max(CHAT_MODES.indexOf(chat), CHAT_MODES.indexOf(settings.chat))],
      publicRooms: publicRooms && settings.publicRooms,
      featured: featured.filter((game) => catalog.isShown(game)),
      ...(notice && { notice }),
    };
    if (!isDeepStrictEqual(rules, this.rules)) this.rules = rules;
  }
}
