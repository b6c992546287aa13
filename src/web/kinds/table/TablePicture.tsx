import { lazy, type ReactNode, Suspense } from 'react';
import type { GamePictureProps } from '../kind-ui.ts';

const BoardPicture = lazy(() => import('./BoardPicture.tsx'));

const PAPER = '#fbf7ec';
const INK = '#1d1838';
const RED = '#d92b4b';
const BLUE = '#2f6fde';

const HEART = 'M0 9C-15-2-6-13 0-5 6-13 15-2 0 9z';
const DIAMOND = 'M0-11 8 0 0 11-8 0z';
const SPADE = 'M0-11C15 1 7 10 1 4l3 7h-8l3-7C-7 10-15 1 0-11z';
const FAN = [
  { angle: -27, pip: DIAMOND, color: RED },
  { angle: -9, pip: SPADE, color: INK },
  { angle: 9, pip: HEART, color: RED },
  { angle: 27, pip: SPADE, color: INK },
];

const SWORD = 'M0-14l3 4V3h4v3H2v7h-4V6h-5V3h4v-13z';
const SHIELD = 'M0-12l10 3C10 2 7 9 0 13-7 9-10 2-10-9z';
const TOWER = 'M-9-12h4v4h3v-4h4v4h3v-4h4v8L6-1l2 13H-8l2-13-3-3z';
const RANK = [TOWER, SWORD, SHIELD];
const SIDES = [
  { turn: 0, color: BLUE },
  { turn: 180, color: RED },
];

/** The screen of a table game. Cards are too small to follow in a cabinet, so a card game has a still picture. */
export default function TablePicture(props: GamePictureProps): ReactNode {
  const { seats, family } = props.game;
  if (family !== 'cards') {
    return (
      <Suspense>
        <BoardPicture {...props} />
      </Suspense>
    );
  }
  return (
    <svg viewBox="0 0 160 192" width="100%" height="100%" aria-hidden="true">
      {seats[1] === 2 ? <Duel /> : <Fan />}
    </svg>
  );
}

function Fan(): ReactNode {
  return (
    <>
      <rect width="160" height="192" fill="#0c4a35" />
      <ellipse cx="80" cy="96" rx="72" ry="88" fill="#11634a" stroke="#2a8767" strokeDasharray="4 4" />
      {FAN.map(({ angle, pip, color }) => (
        <g key={angle} transform={`translate(80 160) rotate(${angle}) translate(0 -68)`} fill={color}>
          <rect x="-25" y="-36" width="50" height="72" rx="5" fill={PAPER} stroke="#08301f" />
          <path d={pip} transform="translate(-16 -26) scale(.5)" />
          <path d={pip} transform="scale(1.3)" />
        </g>
      ))}
    </>
  );
}

/** Two ranks of cards face each other, and the middle one of each has stepped out. */
function Duel(): ReactNode {
  return (
    <>
      <rect width="160" height="192" fill={INK} />
      <rect x="6" y="8" width="148" height="176" rx="10" fill="#2b2556" />
      <path d="M6 96h148" stroke="#5d54a4" strokeDasharray="4 4" />
      {SIDES.flatMap(({ turn, color }) =>
        RANK.map((emblem, place) => (
          <g
            key={color + emblem}
            transform={`rotate(${turn} 80 96) translate(${34 + place * 46} ${place === 1 ? 130 : 146})`}
          >
            <rect x="-19" y="-27" width="38" height="54" rx="4" fill={color} stroke={PAPER} strokeWidth="2" />
            <path d={emblem} transform={`rotate(${turn}) scale(1.2)`} fill={PAPER} />
          </g>
        )),
      )}
    </>
  );
}
