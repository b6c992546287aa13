// Every card's face, from its design.

import type { CardFace, Corners, Figure } from 'coinop';
import type { Translated } from 'coinop/kit';
import type { Crew, Design } from './abilities.ts';
import { BRAMBLE } from './cards/bramble.ts';
import { CINDER } from './cards/cinder.ts';
import { DRIFTER } from './cards/drifter.ts';
import { GALE } from './cards/gale.ts';
import { LANTERN } from './cards/lantern.ts';
import { rulesText } from './rules-text.ts';
import { LABELS } from './words.ts';

export type Face = Design & CardFace & { readonly crew: Crew };

const CREWS: Readonly<Record<Crew, { designs: readonly Design[]; color: string; symbol: string }>> = {
  cinder: { designs: CINDER, color: '#f0603c', symbol: '▲' },
  lantern: { designs: LANTERN, color: '#4aa8f0', symbol: '◆' },
  bramble: { designs: BRAMBLE, color: '#5cc26a', symbol: '♣' },
  gale: { designs: GALE, color: '#b48cf2', symbol: '★' },
  drifter: { designs: DRIFTER, color: '#b9b2a0', symbol: '●' },
};

const SUBJECTS: Readonly<Record<Design['kind'], CardFace['subject']>> = {
  leader: 'creature',
  unit: 'creature',
  base: 'tower',
  upgrade: 'relic',
  event: 'burst',
};

const FIGURE_COLORS = { cost: '#f5c542', power: '#f0603c', health: '#4aa8f0' };

export function figure(name: keyof typeof FIGURE_COLORS, value: number | string): Figure {
  return { value, label: LABELS[name], color: FIGURE_COLORS[name] };
}

/** Saved decks name cards by this, so a card's English name must never change. */
export function keyOf(design: Design): string {
  return design.name.en.toLowerCase().replaceAll(' ', '-');
}

function corners({ kind, cost, power, health }: Design): Corners {
  const sign = (value: number): number | string => (kind === 'upgrade' ? `+${value}` : value);
  return {
    topLeft: cost === undefined ? undefined : figure('cost', cost),
    bottomLeft: power === undefined ? undefined : figure('power', sign(power)),
    bottomRight: health === undefined ? undefined : figure('health', sign(health)),
  };
}

function typeLine({ kind, lane }: Design): Translated {
  if (kind === 'unit') return lane === 'sky' ? LABELS.skyUnit : LABELS.groundUnit;
  if (kind === 'leader') return lane === 'sky' ? LABELS.skyLeader : LABELS.groundLeader;
  return LABELS[kind];
}

function makeFace(design: Design, crew: Crew): Face {
  const { color, symbol } = CREWS[crew];
  const text = rulesText(design);
  const art = [...keyOf(design)].reduce(
    (hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0,
    0,
  );
  return {
    ...design,
    crew,
    color,
    symbol,
    art,
    subject: design.lane === 'sky' ? 'flyer' : SUBJECTS[design.kind],
    type: typeLine(design),
    text: text.en ? text : undefined,
    corners: corners(design),
  };
}

const KIND_ORDER: readonly Design['kind'][] = ['leader', 'base', 'unit', 'upgrade', 'event'];

export const CARDS: Readonly<Record<string, Face>> = Object.fromEntries(
  KIND_ORDER.flatMap((kind) =>
    (Object.keys(CREWS) as Crew[]).flatMap((crew) =>
      CREWS[crew].designs
        .filter((design) => design.kind === kind)
        .map((design) => [keyOf(design), makeFace(design, crew)]),
    ),
  ),
);
