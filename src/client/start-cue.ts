// What lies over a solo game until its first input: how to begin, and the controls on the device in use.
import type { ControlsSpec } from '../engine/controls.ts';
import { type Text, translate } from '../engine/text.ts';
import { buttonsOf, isDirection } from './input/buttons.ts';
import { GESTURE_NAMES } from './input/gesture-names.ts';
import { hardware } from './input/hardware.ts';
import { hasStick, sideOf } from './input/touch-layout.ts';

const WORDS = {
  keys: { en: 'Press a control to begin', es: 'Pulsa un control para empezar', ja: '操作するとスタート' },
  touch: { en: 'Touch a control to begin', es: 'Toca un control para empezar', ja: '操作するとスタート' },
  swipe: { en: 'Swipe to begin', es: 'Desliza para empezar', ja: 'スワイプでスタート' },
  tap: { en: 'Tap the game to begin', es: 'Toca el juego para empezar', ja: '画面をタップでスタート' },
  drag: { en: 'Drag to begin', es: 'Arrastra para empezar', ja: 'ドラッグでスタート' },
  click: {
    en: 'Click or press a control to begin',
    es: 'Haz clic o pulsa un control para empezar',
    ja: 'クリックかキー操作でスタート',
  },
  move: { en: 'Move', es: 'Mover', ja: '移動' },
};

const STYLE = `position: absolute; inset: auto 0 6px; z-index: 1; box-sizing: border-box; width: fit-content;
  max-width: min(96%, 460px); margin: auto; padding: 6px 12px; border: 2px solid var(--color-primary, #ffd23f);
  border-radius: 10px; background: #120d26e0; color: #f2efff; text-align: center; pointer-events: none;
  font: 600 14px / 1.4 var(--font-text, system-ui, sans-serif);`;

function promptOf(spec: ControlsSpec): Text {
  const isTouch = hardware.device === 'touch';
  if (isTouch && spec.touch === 'swipe') return WORDS.swipe;
  if (spec.axes !== 'pointer' || hardware.device === 'pad') return isTouch ? WORDS.touch : WORDS.keys;
  if (isTouch) return spec.press ? WORDS.tap : WORDS.drag;
  return spec.press ? WORDS.click : WORDS.keys;
}

function controlsOf(spec: ControlsSpec, keyName: (bit: number) => string, language: string): string[] {
  const isTouch = hardware.device === 'touch';
  const buttons = buttonsOf(spec);
  const steers = buttons.filter((button) => isDirection(button) && !button.icon);
  const isCross = steers.length === 4 && steers.every(({ touch }) => !touch);
  const named = (key: string, label: Text): string => `${key}: ${translate(label, language)}`;
  const rows = buttons
    .filter((button) => !(isCross && steers.includes(button)))
    // A button on the screen that bears its own label needs no line.
    .filter((button) => !isTouch || button.icon || (sideOf(spec, button) === 'none' && !isDirection(button)))
    .filter(({ bit, label }) => ![translate(label, language), ''].includes(keyName(bit)))
    .map(({ bit, label }) => named(keyName(bit), label));
  if (isTouch && hasStick(spec))
    return [named(translate(GESTURE_NAMES.stick, language), WORDS.move), ...rows];
  if (isTouch || !isCross) return rows;
  return [named(steers.map(({ bit }) => keyName(bit)).join(' '), WORDS.move), ...rows];
}

export class StartCue {
  private readonly box = Object.assign(document.createElement('div'), { role: 'status' });
  private shown = '';

  constructor() {
    this.box.style.cssText = STYLE;
    this.box.dataset.cue = 'start';
  }

  /** Call it on each frame of the wait, since the device or the language may change. */
  show(surface: HTMLElement, spec: ControlsSpec, keyName: (bit: number) => string, language: string): void {
    const prompt = translate(promptOf(spec), language);
    const rows = controlsOf(spec, keyName, language);
    if (this.shown === `${prompt}${rows}`) return;
    this.shown = `${prompt}${rows}`;
    const line = (text: string, style: string): HTMLElement => {
      const element = Object.assign(document.createElement('span'), { textContent: text });
      element.style.cssText = style;
      return element;
    };
    this.box.replaceChildren(
      line(prompt, 'display: block; font-size: 17px; color: var(--color-primary, #ffd23f)'),
      ...rows.map((row) => line(row, 'display: inline-block; margin: 0 7px')),
    );
    surface.append(this.box);
  }

  hide(): void {
    if (this.shown) this.box.remove();
    this.shown = '';
  }
}
