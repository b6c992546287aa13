import type { ControlsSpec, Renderer, Text, WorldGame, WorldView } from 'coinop';
import { FIRE_BUTTON, SIDEWAYS_BUTTONS } from 'coinop/kit';
import { SIZE } from '../shared/field.ts';
import { squadronBot } from './bot.ts';
import { drawWatch } from './draw.ts';
import { SECOND, Watch } from './watch.ts';
import { HELP, OPTIONS, TEXT } from './words.ts';

/** A fixed shooter for up to four on one side, who revive each other and all win or all lose. */
export default class Squadron extends Watch implements WorldGame {
  static readonly kind = 'world';
  static readonly id = 'squadron';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly keywords = [
    'space invaders',
    'co-op',
    'aliens',
    'marcianitos',
    'cooperativo',
    'スペースインベーダー',
    '協力',
  ];
  static readonly seats = [1, 4];
  static readonly together = true;
  static readonly tickRate = SECOND;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...SIDEWAYS_BUTTONS, FIRE_BUTTON] };
  static readonly options = OPTIONS;
  static readonly help = HELP;
  static readonly glides = ['ships', 'shots'];
  static readonly bot: (game: Squadron, seat: number, level: number) => () => number = squadronBot;

  render(r: Renderer, view: WorldView<this>): void {
    drawWatch(r, view, this);
  }

  stats(seat: number): { label: Text; value: number }[] {
    const { kills, revivals, falls } = this.ships[seat];
    return [
      { label: TEXT.kills, value: kills },
      { label: TEXT.revivals, value: revivals },
      { label: TEXT.falls, value: falls },
    ];
  }
}
