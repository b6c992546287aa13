// The `coinop/kit` import. Whatever is named here must keep working for good.
// A bundler keeps any constant that takes a sum, a spread or a call to make, so constants here are plain values.

export { MAX_FILE_BYTES } from '../engine/file-text.ts';
export { fillText } from '../engine/fill-text.ts';
export { cloneState } from '../engine/state.ts';
export { LANGUAGES, type Language, type Translated, translate } from '../engine/text.ts';
export { easeOut, frameAt, progressOf } from './animation.ts';
export { type AutopilotOptions, autopilot } from './autopilot.ts';
export { BaseGame } from './base-game.ts';
export {
  type Ball,
  ball,
  bounce,
  foldBetween,
  impactOf,
  reflect,
  type Solid,
  sweepBall,
  wallsAround,
} from './bounce.ts';
export { DIRECTION_BUTTONS, FIRE_BUTTON, SIDEWAYS_BUTTONS } from './buttons.ts';
export { type Area, fitCamera, followCamera } from './camera.ts';
export { CARRY_ON, Campaign, type CampaignRules, START_OVER } from './campaign.ts';
export { drawPhaseBanner, drawTimedHud, type TimedHudStyle } from './campaign-hud.ts';
export {
  type Box,
  boxesTouch,
  circlesTouch,
  firstHit,
  MISS,
  type Placed,
  sweepBoxes,
  sweepCircles,
} from './collisions.ts';
export {
  Cursor,
  cellUnder,
  cornerOnScreen,
  cursorControls,
  drawCursor,
  type GridLayout,
  middleOnScreen,
  type Tap,
  tappingBot,
} from './cursor.ts';
export { drawMap, drawMapObject, type MapStyle } from './draw-map.ts';
export { burst, debris, explosion, floatingText } from './effects.ts';
export { FIGHT_OPTIONS, Fight, type Fighter, type FightRules, fightOf } from './fight.ts';
export { drawFight } from './fight-hud.ts';
export {
  ANY_DIRECTION,
  angleOf,
  cellAt,
  cellsOf,
  cellsWhere,
  columnOf,
  DIRECTIONS,
  directionTo,
  dx,
  dy,
  findPath,
  floodFill,
  type Grid,
  type IsOpen,
  middleOfCell,
  NOWHERE,
  neighbour,
  neighbourAround,
  opposite,
  rowOf,
  stepsBetween,
  stepsFrom,
  turned,
} from './grid.ts';
export {
  accuracyOf,
  type BannerStyle,
  clockText,
  drawBanner,
  drawHud,
  drawMeter,
  HUD_HEIGHT,
  HUD_WORDS,
  type Hud,
  type HudField,
  STAT_LABELS,
  withNumber,
} from './hud.ts';
export { Lives } from './lives.ts';
export {
  aimAt,
  approach,
  type Body,
  body,
  clamp,
  distance,
  drawnAt,
  extend,
  glidingAt,
  lengthOf,
  move,
  type Point,
  standStill,
  wrapAcross,
} from './motion.ts';
export { Presses, pressAnew, RepeatingPresses } from './presses.ts';
export { leadersOf, Rounds, SPEED_OPTION, seatsBySide, sidesOf, totalOf } from './rounds.ts';
export {
  type Cast,
  drawCountdown,
  drawLabel,
  drawRoundBanner,
  drawScoreStrip,
  drawSeatMarker,
  drawSeatTag,
  ROUND_WORDS,
  SCORE_STRIP_HEIGHT,
  type ScoreStrip,
} from './rounds-hud.ts';
export { drawBevel, drawGradient, drawStars, type Shades } from './scenery.ts';
export { bestMove, type SearchRules, type SearchSkill, TreeSearch } from './search.ts';
export { boxAround, moveShots, type Shot, type ShotKind, shot } from './shots.ts';
export {
  type AnimationStyle,
  drawAnimation,
  readSpriteSheet,
  type SheetAnimation,
  type SheetFrame,
  type SpriteSheet,
} from './sprite-sheet.ts';
export { mirrored, mirroredDown, speckled, walkFrames } from './sprites.ts';
export { readTextFile } from './text-file.ts';
export {
  type Contacts,
  type Mover,
  moveBox,
  type Obstacle,
  type Terrain,
  terrainOf,
} from './tile-collisions.ts';
export {
  layerNamed,
  type MapObject,
  type Properties,
  type Tile,
  type TileLayer,
  type TileMap,
  type TileWorld,
  tileAt,
} from './tile-map.ts';
export { drawTinted, type Tintable, tintable } from './tinted.ts';
export { Steering, Walker } from './walker.ts';
export { ramp, Waves } from './waves.ts';
export { copiesInSight, gapAround, nearestCopy, turnBetween } from './wrapping.ts';
