import type { ControlsSpec, Renderer, Text, WorldGame, WorldView } from 'coinop';
import { DIRECTION_BUTTONS } from 'coinop/kit';
import { PLANT_BUTTON } from '../shared/buttons.ts';
import { arenaBot } from './bot.ts';
import { Coven } from './coven.ts';
import { drawCoven, SIZE } from './draw.ts';
import { HELP, OPTIONS, TEXT } from './words.ts';

/** Bombs in a maze for up to eight: the last witch standing wins the round. */
export default class Arena extends Coven implements WorldGame {
  static readonly kind = 'world';
  static readonly id = 'arena';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'maze';
  static readonly keywords = ['bomberman', 'bombs', 'bombas', 'ボンバーマン', '爆弾'];
  static readonly seats = [2, 8];
  static readonly teams = true;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, PLANT_BUTTON] };
  static readonly options = OPTIONS;
  static readonly help = HELP;
  static readonly glides = ['witches'];
  static readonly bot: (game: Arena, seat: number, level: number) => () => number = arenaBot;

  render(r: Renderer, view: WorldView<this>): void {
    drawCoven(r, view, this);
  }

  stats(seat: number): { label: Text; value: number }[] {
    const { knockouts, prizes, hay } = this.totals[seat];
    return [
      { label: TEXT.knockouts, value: knockouts },
      { label: TEXT.prizes, value: prizes },
      { label: TEXT.hay, value: hay },
    ];
  }
}
