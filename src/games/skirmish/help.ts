import type { Translated } from '../../engine/text.ts';

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Actions', es: 'Acciones', ja: '行動' },
    text: {
      en: 'Take turns, one action each: play a card, attack, use an ability, take the initiative or pass. Two passes in a row end the round.',
      es: 'Por turnos, una acción cada uno: jugar una carta, atacar, usar una habilidad, tomar la iniciativa o pasar. Dos pases seguidos terminan la ronda.',
      ja: '交互に1回ずつ、カードのプレイ、攻撃、能力、主導権を取る、パスのどれかを行う。パスが2回続くとラウンド終了。',
    },
  },
  {
    name: { en: 'Attacks', es: 'Ataques', ja: '攻撃' },
    text: {
      en: 'Units enter exhausted. A ready unit attacks the base, or a unit in its lane, which strikes back. Damage stays.',
      es: 'Las unidades entran agotadas. Una unidad preparada ataca la base o a una unidad de su carril, que contraataca. El daño permanece.',
      ja: 'ユニットは疲労状態で出る。準備状態のユニットは、拠点か同じレーンのユニットを攻撃できる。ユニットは反撃し、ダメージは残る。',
    },
  },
  {
    name: { en: 'The initiative', es: 'La iniciativa', ja: '主導権' },
    text: {
      en: 'Whoever takes it passes for the rest of the round, and starts the next.',
      es: 'Quien la toma pasa el resto de la ronda y empieza la siguiente.',
      ja: '取ったプレイヤーは、そのラウンドの残りをパスし、次のラウンドで先手になる。',
    },
  },
  {
    name: { en: 'Between rounds', es: 'Entre rondas', ja: 'ラウンドの間' },
    text: {
      en: 'Draw 2, add up to 1 resource, and ready everything. Each card that you cannot draw deals 3 damage to your base.',
      es: 'Roba 2, añade hasta 1 recurso y prepáralo todo. Cada carta que no puedas robar inflige 3 de daño a tu base.',
      ja: '2枚引き、資源を1枚まで増やし、すべてを準備状態にする。引けなかったカード1枚につき、自分の拠点に3ダメージ。',
    },
  },
];
