import type { Translated } from 'coinop/kit';

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'The goal', es: 'El objetivo', ja: '目的' },
    text: {
      en: 'Destroy the enemy base before yours falls. A card shows its cost at the top left, its power at the bottom left and its health at the bottom right.',
      es: 'Destruye la base enemiga antes de que caiga la tuya. Cada carta muestra su coste arriba a la izquierda, su fuerza abajo a la izquierda y su vida abajo a la derecha.',
      ja: '自分の拠点が落ちる前に、敵の拠点を壊す。カードの左上がコスト、左下がパワー、右下が体力。',
    },
  },
  {
    name: { en: 'Setting up', es: 'La preparación', ja: '準備' },
    text: {
      en: 'Draw 6 cards, and once more if you dislike them. Put 2 face down as resources. Each resource pays 1 of a cost, once a round.',
      es: 'Roba 6 cartas, y cámbialas una vez si no te gustan. Pon 2 boca abajo como recursos. Cada recurso paga 1 de un coste, una vez por ronda.',
      ja: '6枚引く（1回だけ引き直せる）。2枚を裏向きで資源にする。資源1枚につき、毎ラウンド1コストを払える。',
    },
  },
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
    name: { en: 'Your leader', es: 'Tu líder', ja: 'リーダー' },
    text: {
      en: 'Use its ability once a round. Once a game, with resources enough, deploy it as a unit for free. Defeated, it goes home.',
      es: 'Usa su habilidad una vez por ronda. Una vez por partida, con recursos suficientes, despliégalo gratis como unidad. Si cae, vuelve a su sitio.',
      ja: '能力は毎ラウンド1回使える。資源が足りていれば、ゲーム中に1回、無料でユニットとして出撃できる。倒されると元の場所に戻る。',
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
