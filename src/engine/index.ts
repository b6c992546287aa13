// The `coinop` import. Whatever is named here must keep working for good.

export type {
  ArcadeGame,
  ArcadeGameClass,
  Input,
  Letter,
  OutgoingLetter,
  Setup,
} from './arcade.ts';
export { A, B, DOWN, LEFT, RIGHT, UP } from './buttons.ts';
export type { ControlsSpec } from './controls.ts';
export type { Effect, Renderer, Sprite, View } from './drawing.ts';
export { Guide, type GuideState, type GuideStep } from './guide.ts';
export { type Bag, bag } from './items/bag.ts';
export { type Gear, gear } from './items/gear.ts';
export { type Group, group } from './items/group.ts';
export { type Slot, slots } from './items/slots.ts';
export { things } from './items/things.ts';
export type { Json } from './json.ts';
export { type GameMap, type MapRules, readMap } from './map.ts';
export { atan2, cos, sin } from './maths.ts';
export type { Options, OptionsOf, OptionsSpec } from './options.ts';
export { Rng } from './rng.ts';
export { selectableCards } from './table/choice.ts';
export {
  type CardFace,
  type Choice,
  type Deck,
  type DeckProblem,
  type TableGame,
  tableGame,
} from './table/contract.ts';
export type { Card, Dealer, Player, Ranking, Rules, Zone } from './table/dealer.ts';
export type { CardView, TableView } from './table/view.ts';
export type { Text } from './text.ts';
export { type RunResult, verifyRun } from './verify.ts';
