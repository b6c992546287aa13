import type { ReactNode } from 'react';

const HEART = 'M0 9C-15-2-6-13 0-5 6-13 15-2 0 9z';
const DIAMOND = 'M0-11 8 0 0 11-8 0z';
const SPADE = 'M0-11C15 1 7 10 1 4l3 7h-8l3-7C-7 10-15 1 0-11z';
const CARDS = [
  { angle: -27, pip: DIAMOND, color: '#d92b4b' },
  { angle: -9, pip: SPADE, color: '#1d1838' },
  { angle: 9, pip: HEART, color: '#d92b4b' },
  { angle: 27, pip: SPADE, color: '#1d1838' },
];

/** The screen of any table game. Those run only on the server, so there is no bot to watch. */
export function CardFan(): ReactNode {
  return (
    <svg viewBox="0 0 160 192" width="100%" height="100%" aria-hidden="true">
      <rect width="160" height="192" fill="#0c4a35" />
      <ellipse cx="80" cy="96" rx="72" ry="88" fill="#11634a" stroke="#2a8767" strokeDasharray="4 4" />
      {CARDS.map(({ angle, pip, color }) => (
        <g key={angle} transform={`translate(80 160) rotate(${angle}) translate(0 -68)`} fill={color}>
          <rect x="-25" y="-36" width="50" height="72" rx="5" fill="#fbf7ec" stroke="#08301f" />
          <path d={pip} transform="translate(-16 -26) scale(.5)" />
          <path d={pip} transform="scale(1.3)" />
        </g>
      ))}
    </svg>
  );
}
