// The guided first game. Only the first hand is set, so each lesson waits for a prompt that it fits.

import type { TutorialStep } from 'coinop';
import { type CardView, Rng, type TableView } from 'coinop';
import type { Translated } from 'coinop/kit';
import { type Design, LANES } from './abilities.ts';
import { bot } from './bot.ts';
import { keyword, readView } from './bot-sight.ts';
import { CARDS } from './catalogue.ts';

const BEST_LEVEL = 5;

/** The next click of the bot's answer. */
function advice(view: TableView): CardView | string | undefined {
  const choice = bot(view, new Rng(0), BEST_LEVEL);
  if (!Array.isArray(choice))
    return typeof choice === 'number' ? undefined : (choice as CardView | string | undefined);
  const full = view.prompt?.chosen === view.prompt?.most;
  return full ? 'done' : (choice.find((card) => !card.selected) ?? 'done');
}

/** A lesson for the first prompt on a topic. */
function onTopic(
  topic: string,
  text: Translated,
  holds: (view: TableView) => boolean = () => true,
): TutorialStep {
  return { text, when: (view) => view.prompt?.topic === topic && holds(view), point: advice };
}

/** A lesson for the first time that some kind of card can be used. */
function onCard(
  zones: readonly string[],
  kind: Design['kind'],
  text: Translated,
  holds: (view: TableView) => boolean = () => true,
): TutorialStep {
  const point = (view: TableView): CardView | undefined =>
    zones
      .flatMap((zone) => view.players[0].cardPiles[zone].cards)
      .find(({ selectable, face = '' }) => selectable && CARDS[face].kind === kind);
  return { ...onTopic('action', text, (view) => point(view) !== undefined && holds(view)), point };
}

function canDeploy(view: TableView): boolean {
  const { leader, resources } = view.players[0].cardPiles;
  return leader.cards.some(({ face = '' }) => resources.count >= (CARDS[face].cost ?? 0));
}

export const TUTORIAL: readonly TutorialStep[] = [
  onTopic('starter', {
    en: 'Welcome to the floating isles. Destroy the enemy base before yours falls. Choose to start.',
    es: 'Estás en las islas flotantes. Destruye la base enemiga antes de que caiga la tuya. Elige empezar tú.',
    ja: '浮島の世界へようこそ。自分の拠点が落ちる前に、敵の拠点を壊しましょう。まず先手を選んでください。',
  }),
  onTopic('mulligan', {
    en: 'A card’s cost is at its top left. Keep a hand with a unit that costs 1 or 2. You can draw again once.',
    es: 'El coste de una carta está arriba a la izquierda. Quédate una mano con una unidad de coste 1 o 2. Puedes robar de nuevo una vez.',
    ja: 'カードの左上がコストです。コスト1か2のユニットがあれば、そのまま始めましょう。引き直しは1回だけです。',
  }),
  onTopic('resource', {
    en: 'Resources pay for cards, and come back every round. Any card can be one: pick two that cost too much for now.',
    es: 'Los recursos pagan las cartas y se recuperan cada ronda. Cualquier carta sirve: elige dos que aún sean demasiado caras.',
    ja: '資源はカードの支払いに使い、毎ラウンド回復します。どのカードでも資源にできます。今は重すぎる2枚を選びましょう。',
  }),
  onCard(['hand'], 'unit', {
    en: 'You take turns, one action each. Play a unit. It enters exhausted (sideways), and can attack next round.',
    es: 'Os turnáis, con una acción cada uno. Juega una unidad. Entra agotada (de lado) y podrá atacar la próxima ronda.',
    ja: '交互に1回ずつ行動します。ユニットを出しましょう。疲労状態（横向き）で出るので、攻撃は次のラウンドからです。',
  }),
  onTopic(
    'action',
    {
      en: 'Nothing more to do? Take the initiative: you pass for the rest of this round, and start the next. Two passes in a row end a round.',
      es: '¿Nada más que hacer? Toma la iniciativa: pasas el resto de la ronda y empiezas la siguiente. Dos pases seguidos terminan la ronda.',
      ja: 'することがなければ主導権を取りましょう。このラウンドはもう行動できませんが、次は先手です。パスが2回続くとラウンド終了です。',
    },
    (view) => advice(view) === 'initiative',
  ),
  onTopic('resource', {
    en: 'Between rounds you draw two cards and may add one resource. Early on, always add one.',
    es: 'Entre rondas robas dos cartas y puedes añadir un recurso. Al principio, añade siempre uno.',
    ja: 'ラウンドの間にカードを2枚引き、資源を1枚増やせます。序盤は必ず増やしましょう。',
  }),
  onCard(LANES, 'unit', {
    en: 'This unit is ready. Choose it to attack. Its power is at its bottom left, and its health at its bottom right.',
    es: 'Esta unidad está preparada. Elígela para atacar. Su fuerza está abajo a la izquierda y su vida abajo a la derecha.',
    ja: 'このユニットは準備ができています。選んで攻撃しましょう。左下がパワー、右下が体力です。',
  }),
  onTopic('defender', {
    en: 'Attack the base, or a unit in the same lane. A unit strikes back, and damage stays from round to round.',
    es: 'Ataca la base o una unidad del mismo carril. Las unidades contraatacan, y el daño se queda de una ronda a otra.',
    ja: '拠点か、同じレーンのユニットを攻撃できます。ユニットは反撃し、ダメージは次のラウンドにも残ります。',
  }),
  onTopic(
    'defender',
    {
      en: 'A unit with Guard must be attacked before anything else in its lane, even the base.',
      es: 'Hay que atacar a las unidades con Guardia antes que a nada más en su carril, incluso la base.',
      ja: '守護を持つユニットがいるレーンでは、拠点より先にそれを攻撃しなければなりません。',
    },
    (view) => readView(view).units.some((unit) => unit.card.selectable && keyword(unit, 'guard')),
  ),
  onCard(['hand'], 'event', {
    en: 'An event happens once and is discarded. Point at a card, or hold it, to read it.',
    es: 'Un evento ocurre una vez y se descarta. Señala una carta, o mantenla pulsada, para leerla.',
    ja: 'イベントは1回きりの効果です。カードにカーソルを合わせるか長押しすると、内容を読めます。',
  }),
  onCard(['hand'], 'upgrade', {
    en: 'An upgrade makes one of your units stronger for as long as it lives.',
    es: 'Una mejora refuerza a una de tus unidades mientras siga en juego.',
    ja: '装備は味方のユニット1体を、場にいる限り強くします。',
  }),
  onCard(
    ['leader'],
    'leader',
    {
      en: 'You have enough resources to deploy your leader as a unit. It costs nothing, but only once a game.',
      es: 'Ya tienes recursos para desplegar a tu líder como unidad. No cuesta nada, pero solo una vez por partida.',
      ja: '資源がたまったので、リーダーをユニットとして出撃させられます。コストは不要ですが、ゲーム中に1回だけです。',
    },
    canDeploy,
  ),
  onCard(['leader'], 'leader', {
    en: 'Your leader has an ability that you can use once a round. It is a good use for spare resources.',
    es: 'Tu líder tiene una habilidad que puedes usar una vez por ronda. Es un buen uso para los recursos que sobren.',
    ja: 'リーダーの能力は毎ラウンド1回使えます。余った資源の使い道にぴったりです。',
  }),
];
