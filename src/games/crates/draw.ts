import { B, DOWN, LEFT, type Renderer, type Sprite, type Text, UP, type View } from 'coinop';
import {
  clockText,
  columnOf,
  drawBanner,
  drawHud,
  fitCamera,
  HUD_HEIGHT,
  HUD_WORDS,
  type HudField,
  rowOf,
  translate,
  withNumber,
} from 'coinop/kit';
import {
  CELL,
  COLORS,
  CRATE,
  GOAL,
  middleOf,
  PLACED_CRATE,
  PORTER_BACK,
  PORTER_FRONT,
  PORTER_SIDE,
  WALL,
} from './art.ts';
import { RESTART, RESTART_LABEL, UNDO_LABEL } from './buttons.ts';
import { LEVELS_IN_A_RUN } from './generate.ts';
import type Crates from './index.ts';
import { isPush, type Room } from './puzzle.ts';

export const SIZE = [192, 216];
const [WIDTH, HEIGHT] = SIZE;
const FOOTER_HEIGHT = 12;
const FIELD = { x: 0, y: HUD_HEIGHT, width: WIDTH, height: HEIGHT - HUD_HEIGHT - FOOTER_HEIGHT };
const SLIDE_TICKS = 3;
const HURRY_TICKS = 30 * 30;

const PUSHES = { en: 'PUSHES', es: 'EMPUJES', ja: '押し' };
const CRATES = { en: 'CRATES', es: 'CAJAS', ja: '木箱' };
const PAR = { en: 'PAR', es: 'PAR', ja: '目標' };
const DECORATION: Readonly<Record<string, Sprite | undefined>> = { '.': GOAL, $: CRATE, '*': PLACED_CRATE };

export function drawCrates(game: Crates, r: Renderer, view: View): void {
  const { room } = game.puzzle;
  r.clear(COLORS.night);
  fitCamera(r, [room.width * CELL, room.height * CELL], FIELD);
  drawRoom(room, r);
  drawPieces(game, r, view);
  r.effects();
  r.camera();
  drawBars(game, r, view);
  if (game.clearTicks > 0) {
    const detail = withNumber(HUD_WORDS.moves, game.puzzle.moves.length);
    drawBanner(r, HUD_WORDS.clear, { detail, color: COLORS.done, size: SIZE, y: HUD_HEIGHT + 18 });
  }
}

function drawRoom(room: Room, r: Renderer): void {
  for (const [cell, tile] of room.tiles.entries()) {
    const column = columnOf(room, cell);
    const row = rowOf(room, cell);
    const x = column * CELL;
    const y = row * CELL;
    if (tile === '#') {
      r.sprite(WALL, x, y);
    } else if (room.inside[cell]) {
      r.rect(x, y, CELL, CELL, (column + row) % 2 === 0 ? COLORS.floor : COLORS.darkFloor);
      if (room.tiles[cell - room.width] === '#') r.rect(x, y, CELL, 2, COLORS.shadow);
      if (tile === '.') r.sprite(GOAL, x, y);
    } else if (DECORATION[tile]) {
      // Dimmed, since it is out of reach and no part of the puzzle.
      r.alpha(0.45);
      r.sprite(DECORATION[tile], x, y);
      r.alpha();
    }
  }
}

function drawPieces({ puzzle, slide, over }: Crates, r: Renderer, view: View): void {
  const { room, crates, player, moves } = puzzle;
  const left = over || view.reducedMotion ? 0 : Math.max(0, 1 - (slide.age + view.blend) / SLIDE_TICKS);
  const from = middleOf(room, slide.playerFrom);
  const to = middleOf(room, player);
  // Squaring makes the slide start fast and settle, so that a press feels instant.
  const lagX = (from.x - to.x) * left * left;
  const lagY = (from.y - to.y) * left * left;
  for (const [index, cell] of crates.entries()) {
    const { x, y } = middleOf(room, cell);
    const share = index === slide.crate ? 1 : 0;
    const sprite = room.tiles[cell] === '.' ? PLACED_CRATE : CRATE;
    r.sprite(sprite, x + lagX * share, y + lagY * share, { centered: true });
  }
  const frames = slide.facing === UP ? PORTER_BACK : slide.facing === DOWN ? PORTER_FRONT : PORTER_SIDE;
  r.sprite(frames[moves.length % 2], to.x + lagX, to.y + lagY, {
    centered: true,
    flipX: slide.facing === LEFT,
  });
}

function drawBars(game: Crates, r: Renderer, view: View): void {
  const fields = game.solution === undefined ? givenLevelFields(game) : runFields(game, game.solution.length);
  drawHud(r, { fields, width: WIDTH, accent: COLORS.goal, background: COLORS.bar });
  // A touch button is named by its own label, and a game that is only being watched has no keys.
  const key = view.keyName(RESTART);
  if (key !== '' && key !== translate(RESTART_LABEL, view.language)) drawKeys(r, view);
}

function drawKeys(r: Renderer, view: View): void {
  const top = HEIGHT - FOOTER_HEIGHT;
  const style = { color: COLORS.dust, size: 6, maxWidth: WIDTH / 2 };
  const hint = (button: number, label: Text): string =>
    `${view.keyName(button)}: ${translate(label, view.language)}`;
  r.rect(0, top, WIDTH, FOOTER_HEIGHT, COLORS.bar);
  r.text(hint(B, UNDO_LABEL), 4, top + 3, { ...style, maxWidth: WIDTH / 3 });
  r.text(hint(RESTART, RESTART_LABEL), WIDTH - 4, top + 3, { ...style, align: 'right' });
}

function givenLevelFields({ puzzle }: Crates): HudField[] {
  return [
    { label: HUD_WORDS.moves, value: puzzle.moves.length },
    { label: PUSHES, value: puzzle.moves.filter(isPush).length },
    { label: CRATES, value: `${puzzle.placed}/${puzzle.crates.length}` },
  ];
}

function runFields({ score, level, puzzle, ticksLeft }: Crates, par: number): HudField[] {
  return [
    { label: HUD_WORDS.score, value: score },
    { label: HUD_WORDS.level, value: `${level}/${LEVELS_IN_A_RUN}` },
    { label: withNumber(PAR, par), value: puzzle.moves.length },
    {
      label: HUD_WORDS.time,
      value: clockText(ticksLeft),
      color: ticksLeft < HURRY_TICKS ? COLORS.warning : undefined,
    },
  ];
}
