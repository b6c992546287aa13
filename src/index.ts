// The `coinop` import. Whatever is named here must keep working for good.

export { A, B, DOWN, LEFT, RIGHT, UP } from './engine/buttons.ts';
export { type ButtonSpec, type ControlsSpec, STICK_TILT } from './engine/controls.ts';
export type { Effect, ImageStyle, Renderer, Sprite, SpriteStyle, View } from './engine/drawing.ts';
export { Guide, type GuideState, type GuideStep } from './engine/guide.ts';
export type { Input } from './engine/input.ts';
export { type Bag, bag } from './engine/items/bag.ts';
export { type Gear, gear } from './engine/items/gear.ts';
export { type Group, group } from './engine/items/group.ts';
export { type Slot, slots } from './engine/items/slots.ts';
export { things } from './engine/items/things.ts';
export type { Json } from './engine/json.ts';
export { parseLines } from './engine/lines.ts';
export { type GameMap, type MapRules, readMap } from './engine/map.ts';
export { atan2, cos, sin } from './engine/maths.ts';
export {
  type OptionSpec,
  type Options,
  type OptionsOf,
  type OptionsSpec,
  resolveOptions,
} from './engine/options.ts';
export { Rng } from './engine/rng.ts';
export type { Text } from './engine/text.ts';
export type {
  ArcadeGame,
  ArcadeGameClass,
  HelpEntry,
  Letter,
  LevelFile,
  Mode,
  OutgoingLetter,
  Setup,
} from './kinds/arcade/contract.ts';
export { type RunResult, verifyRun } from './kinds/arcade/verify.ts';
export type { BoardView, Spot } from './kinds/table/board/contract.ts';
export { selectableCards } from './kinds/table/choice.ts';
export {
  type CardFace,
  type CardState,
  type Choice,
  type Corners,
  type Deck,
  type DeckProblem,
  type DeckRules,
  type Figure,
  type TableGame,
  type TutorialStep,
  tableGame,
} from './kinds/table/contract.ts';
export type { Ask, Card, Dealer, Note, Player, Ranking, Rules, Secret, Zone } from './kinds/table/dealer.ts';
export type { CardView, TableView } from './kinds/table/view.ts';
export type {
  SeatInput,
  WorldGame,
  WorldGameClass,
  WorldOptions,
  WorldView,
} from './kinds/world/contract.ts';
