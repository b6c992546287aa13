import { DOWN, LEFT, RIGHT, UP } from '../../engine/buttons.ts';
import type { ButtonSpec, ControlsSpec } from '../../engine/controls.ts';
import { translate } from '../../engine/text.ts';
import { hasStick, isActionOnDirection, type ThumbGroup, thumbGroupsOf } from './touch-layout.ts';

const DIRECTION_NAMES: Readonly<Record<number, string>> = {
  [UP]: 'up',
  [DOWN]: 'down',
  [LEFT]: 'left',
  [RIGHT]: 'right',
};

/** Degrees clockwise from up. These are drawn, since a font's slanted arrows are tiny, or are emoji. */
const SLANTS: Readonly<Record<string, number>> = { '↗': 45, '↘': 135, '↙': 225, '↖': 315 };

const WIDE_LETTER = /[\u3000-\u9fff]/;

/** The elements of a touch layout. `TOUCH_STYLES` lays them out. */
export class TouchView {
  readonly root = part('touch');
  /** Each thumb's group of buttons. */
  readonly thumbGroups: HTMLElement[] = [];
  /** Buttons by bit. */
  readonly keys = new Map<number, HTMLElement>();
  /** The d-pad, when there are four directions. */
  cross: HTMLElement | undefined;
  /** The zone of the floating stick. */
  stick: HTMLElement | undefined;
  private readonly language: string;

  constructor(spec: ControlsSpec, buttons: readonly ButtonSpec[], language: string) {
    this.language = language;
    const { left, right } = thumbGroupsOf(spec, buttons);
    if (hasStick(spec)) this.stick = part('stick', [part('base', [part('knob')])]);
    this.addThumbGroup('left', left, this.stick);
    this.addThumbGroup('right', right);
  }

  private addThumbGroup(side: string, { directions, main, extra }: ThumbGroup, stick?: HTMLElement): void {
    const isCross = directions.length === 4 && !directions.some(isActionOnDirection);
    const arrows = this.group(isCross ? 'cross' : 'arrows', directions);
    if (isCross) this.cross = arrows;
    const groups = [this.group('extra', extra), this.group('main', main), arrows, stick];
    const hand = part(
      'hand',
      groups.filter((group) => group !== undefined),
    );
    if (hand.childElementCount === 0) return;
    hand.dataset.side = side;
    this.thumbGroups.push(hand);
    this.root.append(hand);
  }

  private group(name: string, buttons: readonly ButtonSpec[]): HTMLElement | undefined {
    if (buttons.length === 0) return undefined;
    return part(
      name,
      buttons.map((button) => this.key(button)),
    );
  }

  /** Not a `<button>`, which would take the focus and with it the space bar. */
  private key({ bit, label, icon }: ButtonSpec): HTMLElement {
    const lettering = part('face');
    const key = part('key', [lettering]);
    const name = translate(label, this.language);
    const direction = DIRECTION_NAMES[bit];
    const face = icon ?? (direction ? '' : name);
    key.setAttribute('role', 'button');
    key.setAttribute('aria-label', name);
    lettering.textContent = face;
    lettering.style.setProperty('--letters', `${Math.max(...face.split(' ').map(widthOf))}`);
    key.dataset.face = widthOf(face) > 2 ? 'word' : face ? 'sign' : 'arrow';
    if (Object.hasOwn(SLANTS, face)) {
      key.dataset.face = 'slant';
      key.dataset.slant = SLANTS[face] > 90 && SLANTS[face] < 270 ? 'down' : 'up';
      key.style.setProperty('--slant', `${SLANTS[face]}deg`);
    }
    if (direction) key.dataset.direction = direction;
    this.keys.set(bit, key);
    return key;
  }
}

/** A word's width in Latin letters, of which a Japanese character takes about two. */
function widthOf(word: string): number {
  return [...word].reduce((width, letter) => width + (WIDE_LETTER.test(letter) ? 2 : 1), 0);
}

function part(name: string, children: readonly HTMLElement[] = []): HTMLElement {
  const element = document.createElement('div');
  element.className = `coinop-${name}`;
  element.append(...children);
  return element;
}
