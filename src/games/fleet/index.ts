// Fleet: a sea battle. It is the example of a table game whose secrets are not cards.
import { tableGame } from 'coinop';
import { bot } from './bot.ts';
import { preview, render, SIZE, spots } from './picture.ts';
import { emptyWaters, play, sceneOf } from './rules.ts';
import { HELP, WORDS } from './words.ts';

export default tableGame({
  kind: 'table',
  id: 'fleet',
  title: WORDS.title,
  hint: WORDS.hint,
  keywords: [
    'battleships',
    'sea battle',
    'hundir la flota',
    'batalla naval',
    'barquitos',
    '海戦ゲーム',
    'バトルシップ',
  ],
  help: HELP,
  seats: [2, 2],
  size: SIZE,
  state: ({ players }) => players.map(emptyWaters),
  scene: sceneOf,
  play,
  render,
  spots,
  preview,
  bot,
});
