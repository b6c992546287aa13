// What a fight shows. It lies over the labels of `drawHud`, so that it hides neither the figures nor the field.
import type { Renderer } from '../index.ts';
import type { Fight } from './fight.ts';
import { HUD_HEIGHT, withNumber } from './hud.ts';

const BAND_HEIGHT = 10;
const METER_HEIGHT = 2;
const MARGIN = 3;
const INK = '#0b0d1a';
const COLORS = { sent: '#ffd23f', blocked: '#5ee88a', landed: '#ff8a96', warning: '#c4162f' };
/** The first few warnings say how to answer, for these seconds of their countdown. */
const LESSONS = 3;
const LESSON_SECONDS = [3, 2];

const WORDS = {
  sent: { en: 'SENT', es: 'ENVÍAS', ja: '送った！' },
  blocked: { en: 'BLOCKED', es: 'PARAS', ja: '防いだ！' },
  landed: { en: 'LOOK OUT', es: '¡OJO!', ja: '来た！' },
  lesson: { en: 'SCORE TO BLOCK IT', es: 'PUNTÚA Y BLOQUÉALO', ja: '得点して防ごう' },
};

/** Draws a fight's meter, warning and news, if there is a fight. Call it last, with the game's width. */
export function drawFight(r: Renderer, fight: Fight | undefined, width: number = 160): void {
  if (!fight) return;
  const { rules, news, warning, tally } = fight;
  const meter = (share: number, color: string): void => {
    r.rect(0, HUD_HEIGHT - 1, width, METER_HEIGHT, '#3a3f5c');
    r.rect(0, HUD_HEIGHT - 1, width * share, METER_HEIGHT, color);
  };
  r.camera();
  if (warning > 0) {
    const seconds = Math.ceil(warning / (rules.tickRate ?? 30));
    const teaches = tally.blocked + tally.landed < LESSONS && LESSON_SECONDS.includes(seconds);
    const text = teaches ? WORDS.lesson : withNumber(rules.trouble, `! ${seconds}`);
    r.rect(0, 0, width, BAND_HEIGHT, COLORS.warning);
    r.text(text, width / 2, 1, { align: 'center', maxWidth: width - 2 * MARGIN });
    meter(fight.block, COLORS.blocked);
    return;
  }
  meter(fight.meter, COLORS.sent);
  if (!news) return;
  const split = Math.round(width * 0.4);
  r.rect(0, 0, width, BAND_HEIGHT, COLORS[news.kind]);
  r.text(WORDS[news.kind], MARGIN, 1, { color: INK, maxWidth: split - MARGIN });
  r.text(rules.trouble, width - MARGIN, 1, {
    color: INK,
    align: 'right',
    maxWidth: width - split - 2 * MARGIN,
  });
}
