// The contracts' members by name. The compiler holds each list to its interface.
import type { ControlsSpec } from '../../engine/controls.ts';
import type { ImageStyle, SpriteStyle, TextStyle } from '../../engine/drawing.ts';
import type { ArcadeGame, ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { TableGame } from '../../kinds/table/contract.ts';
import type { WorldGame, WorldGameClass } from '../../kinds/world/contract.ts';

type Complete<Holder, Listed> = [keyof Holder] extends [Listed]
  ? string[]
  : { missing: Exclude<keyof Holder, Listed> };

function namesOf<Holder>(): <Listed extends keyof Holder>(...names: Listed[]) => Complete<Holder, Listed> {
  return (...names) => names as never;
}

interface Members {
  /** By kind: a class's static members, or a table game's own. */
  readonly declared: Record<'arcade' | 'world' | 'table', string[]>;
  /** By kind: those of a game in play. */
  readonly running: Record<'arcade' | 'world', string[]>;
  /** By kind: those of the declared members that hold nothing of the game's own. */
  readonly parts: Record<'arcade' | 'world' | 'table', Record<string, string[]>>;
  /** Those of a table game that only a picture uses. */
  readonly needRender: (keyof TableGame)[];
  /** By the renderer's method. */
  readonly styles: Record<string, string[]>;
}

const EVERY_KIND = [
  'id',
  'kind',
  'title',
  'hint',
  'family',
  'keywords',
  'version',
  'size',
  'options',
  'help',
  'assets',
  'bot',
] as const;
const REAL_TIME = [...EVERY_KIND, 'tickRate', 'matchMinutes', 'portraitSize', 'controls'] as const;
const IN_PLAY = ['over', 'won', 'level', 'events', 'effects', 'update', 'render', 'stats'] as const;
const REAL_TIME_PARTS = {
  assets: namesOf<NonNullable<ArcadeGameClass['assets']>>()('images', 'sounds', 'music', 'maps'),
  controls: namesOf<ControlsSpec>()(
    'buttons',
    'touch',
    'axes',
    'pointerYields',
    'press',
    'altPress',
    'flick',
    'zoom',
    'targets',
    'aims',
  ),
};

export const MEMBERS: Members = {
  declared: {
    arcade: namesOf<ArcadeGameClass>()(
      ...REAL_TIME,
      'miniSize',
      'goal',
      'maxTicks',
      'modes',
      'medals',
      'practiceModes',
      'teams',
      'dailyTries',
      'levels',
    ),
    world: namesOf<WorldGameClass>()(...REAL_TIME, 'seats', 'teams', 'together', 'glides'),
    table: namesOf<TableGame>()(
      ...EVERY_KIND,
      'solo',
      'seats',
      'cards',
      'zones',
      'sharedZones',
      'counters',
      'decks',
      'tutorial',
      'state',
      'scene',
      'setup',
      'play',
      'describe',
      'turns',
      'render',
      'spots',
      'preview',
      'moveList',
      'download',
    ),
  },
  running: {
    arcade: namesOf<ArcadeGame>()(
      ...IN_PLAY,
      'score',
      'outbox',
      'renderMini',
      'shareText',
      'remember',
      'receive',
      'exportBoard',
      'importBoard',
      'chartFigures',
      'handOver',
      'dangerLevel',
      'aimRules',
    ),
    world: namesOf<WorldGame>()(...IN_PLAY, 'scores', 'places'),
  },
  parts: {
    arcade: REAL_TIME_PARTS,
    world: REAL_TIME_PARTS,
    table: { assets: namesOf<NonNullable<TableGame['assets']>>()('images') },
  },
  needRender: ['size', 'assets', 'turns', 'preview'],
  styles: {
    text: namesOf<TextStyle>()('color', 'size', 'align', 'maxWidth', 'wrap'),
    sprite: namesOf<SpriteStyle>()('scale', 'flipX', 'flipY', 'angle', 'tint', 'centered'),
    image: namesOf<ImageStyle>()('from', 'flipX', 'flipY', 'angle', 'tint'),
  },
};
