// What Skirmish says at the table. A card's own text comes from rules-text.ts.
import type { Translated } from 'coinop/kit';

export const LABELS = {
  cost: { en: 'Cost', es: 'Coste', ja: 'コスト' },
  power: { en: 'Power', es: 'Fuerza', ja: 'パワー' },
  health: { en: 'Health', es: 'Vida', ja: '体力' },
  groundUnit: { en: 'Ground unit', es: 'Unidad de tierra', ja: '地上 ユニット' },
  skyUnit: { en: 'Sky unit', es: 'Unidad de cielo', ja: '空中 ユニット' },
  groundLeader: { en: 'Ground leader', es: 'Líder de tierra', ja: '地上 リーダー' },
  skyLeader: { en: 'Sky leader', es: 'Líder de cielo', ja: '空中 リーダー' },
  upgrade: { en: 'Upgrade', es: 'Mejora', ja: '装備' },
  event: { en: 'Event', es: 'Evento', ja: 'イベント' },
  base: { en: 'Base', es: 'Base', ja: '拠点' },
  leader: { en: 'Leader', es: 'Líder', ja: 'リーダー' },
  ground: { en: 'Ground', es: 'Tierra', ja: '地上' },
  sky: { en: 'Sky', es: 'Cielo', ja: '空中' },
  hand: { en: 'Hand', es: 'Mano', ja: '手札' },
  deck: { en: 'Deck', es: 'Mazo', ja: 'デッキ' },
  discard: { en: 'Discards', es: 'Descarte', ja: '捨て札' },
  resources: { en: 'Resources', es: 'Recursos', ja: '資源' },
  ready: { en: 'Ready resources', es: 'Recursos preparados', ja: '使える資源' },
  initiative: { en: 'Initiative', es: 'Iniciativa', ja: '主導権' },
  round: { en: 'Round', es: 'Ronda', ja: 'ラウンド' },
  damage: { en: 'Damage', es: 'Daño', ja: 'ダメージ' },
  shields: { en: 'Shields', es: 'Escudos', ja: 'シールド' },
  deployed: { en: 'Deployed', es: 'Desplegado', ja: '出撃済み' },
} satisfies Record<string, Translated>;

export const BUTTONS = {
  me: { en: 'I start', es: 'Empiezo yo', ja: '自分が先手' },
  opponent: { en: 'They start', es: 'Empieza mi rival', ja: '相手が先手' },
  mulligan: { en: 'Draw again', es: 'Robar de nuevo', ja: '引き直す' },
  keep: { en: 'Keep', es: 'Quedármela', ja: 'このまま' },
  initiative: { en: 'Take the initiative', es: 'Tomar la iniciativa', ja: '主導権を取る' },
  pass: { en: 'Pass', es: 'Pasar', ja: 'パス' },
  attack: { en: 'Attack', es: 'Atacar', ja: '攻撃' },
  ability: { en: 'Use its ability', es: 'Usar su habilidad', ja: '能力を使う' },
  deploy: { en: 'Deploy', es: 'Desplegar', ja: '出撃' },
  cancel: { en: 'Cancel', es: 'Cancelar', ja: 'キャンセル' },
} satisfies Record<string, Translated>;

export const PROMPTS = {
  starter: { en: 'Choose who starts.', es: 'Elige quién empieza.', ja: '先手を選んでください。' },
  mulligan: {
    en: 'Keep this hand, or draw a new one?',
    es: '¿Te quedas esta mano o robas otra?',
    ja: 'この手札で始めますか？',
  },
  firstResources: {
    en: 'Choose {count} cards to put face down as resources.',
    es: 'Elige {count} cartas para ponerlas boca abajo como recursos.',
    ja: '裏向きで資源に置くカードを{count}枚選んでください。',
  },
  resource: {
    en: 'You may put one card face down as a resource.',
    es: 'Puedes poner una carta boca abajo como recurso.',
    ja: 'カードを1枚まで、裏向きで資源に置けます。',
  },
  action: {
    en: 'Play a card, attack or use an ability.',
    es: 'Juega una carta, ataca o usa una habilidad.',
    ja: 'カードのプレイ、攻撃、能力から1つ選んでください。',
  },
  noAction: {
    en: 'You have no card to use now.',
    es: 'Ahora no puedes usar ninguna carta.',
    ja: '今使えるカードはありません。',
  },
  use: { en: 'What should {card} do?', es: '¿Qué debe hacer {card}?', ja: '{card}で何をしますか？' },
  defender: {
    en: 'Choose what {card} attacks.',
    es: 'Elige a qué ataca {card}.',
    ja: '{card}の攻撃先を選んでください。',
  },
  host: {
    en: 'Choose a unit for {card}.',
    es: 'Elige una unidad para {card}.',
    ja: '{card}を付けるユニットを選んでください。',
  },
  effect: { en: '{card}: {effect}', es: '{card}: {effect}', ja: '{card}：{effect}' },
  optional: { en: 'Use {card}? {effect}', es: '¿Usar {card}? {effect}', ja: '{card}を使いますか？ {effect}' },
  pay: {
    en: 'How much will you pay to damage {card}?',
    es: '¿Cuánto pagas para dañar a {card}?',
    ja: '{card}へのダメージに資源をいくつ支払いますか？',
  },
  discard: {
    en: 'Choose a card to discard.',
    es: 'Elige una carta para descartar.',
    ja: '捨てるカードを選んでください。',
  },
  order: {
    en: 'Choose the order of your abilities.',
    es: 'Elige el orden de tus habilidades.',
    ja: '能力を解決する順番を選んでください。',
  },
} satisfies Record<string, Translated>;

export const LOG = {
  starts: { en: '{player} starts.', es: 'Empieza {player}.', ja: '{player}が先手。' },
  mulligans: {
    en: '{player} draws a new hand.',
    es: '{player} roba una mano nueva.',
    ja: '{player}は手札を引き直した。',
  },
  round: { en: 'Round {round}', es: 'Ronda {round}', ja: 'ラウンド{round}' },
  resources: {
    en: '{player} makes {card} a resource.',
    es: '{player} convierte {card} en recurso.',
    ja: '{player}は{card}を資源に置いた。',
  },
  draws: { en: '{player} draws {card}.', es: '{player} roba {card}.', ja: '{player}は{card}を引いた。' },
  cannotDraw: {
    en: '{player} has no card to draw.',
    es: '{player} no tiene cartas que robar.',
    ja: '{player}は引くカードがない。',
  },
  discards: {
    en: '{player} discards {card}.',
    es: '{player} descarta {card}.',
    ja: '{player}は{card}を捨てた。',
  },
  plays: { en: '{player} plays {card}.', es: '{player} juega {card}.', ja: '{player}は{card}をプレイした。' },
  upgrades: {
    en: '{player} plays {card} on {host}.',
    es: '{player} juega {card} sobre {host}.',
    ja: '{player}は{host}に{card}を付けた。',
  },
  uses: { en: '{player} uses {card}.', es: '{player} usa {card}.', ja: '{player}は{card}の能力を使った。' },
  deploys: {
    en: '{player} deploys {card}.',
    es: '{player} despliega a {card}.',
    ja: '{player}は{card}を出撃させた。',
  },
  creates: {
    en: '{player} creates a {card}.',
    es: '{player} crea un {card}.',
    ja: '{player}は{card}を出した。',
  },
  initiative: {
    en: '{player} takes the initiative.',
    es: '{player} toma la iniciativa.',
    ja: '{player}は主導権を取った。',
  },
  passes: { en: '{player} passes.', es: '{player} pasa.', ja: '{player}はパスした。' },
  attacks: {
    en: '{card} attacks {defender}.',
    es: '{card} ataca a {defender}.',
    ja: '{card}が{defender}を攻撃した。',
  },
  damaged: {
    en: '{card} takes {amount} damage.',
    es: '{card} recibe {amount} de daño.',
    ja: '{card}は{amount}ダメージを受けた。',
  },
  healed: {
    en: '{card} heals {amount} damage.',
    es: '{card} se cura {amount} de daño.',
    ja: '{card}は{amount}回復した。',
  },
  boosted: {
    en: '{card} gets {bonus} this round.',
    es: '{card} obtiene {bonus} esta ronda.',
    ja: '{card}はこのラウンド中{bonus}を得た。',
  },
  shielded: { en: '{card} gets a shield.', es: '{card} obtiene un escudo.', ja: '{card}はシールドを得た。' },
  shieldLost: {
    en: '{card} loses a shield.',
    es: '{card} pierde un escudo.',
    ja: '{card}はシールドを失った。',
  },
  exhausted: { en: '{card} is exhausted.', es: '{card} se agota.', ja: '{card}は疲労した。' },
  readied: { en: '{card} is readied.', es: '{card} se prepara.', ja: '{card}は準備状態になった。' },
  returned: { en: '{card} is sent back.', es: '{card} se retira.', ja: '{card}は場から戻された。' },
  saved: {
    en: '{upgrade} saves {card}.',
    es: '{upgrade} salva a {card}.',
    ja: '{upgrade}が{card}を救った。',
  },
  defeated: { en: '{card} is defeated.', es: '{card} cae.', ja: '{card}は撃破された。' },
  destroyed: {
    en: '{player}’s base is destroyed.',
    es: 'La base de {player} queda destruida.',
    ja: '{player}の拠点は破壊された。',
  },
} satisfies Record<string, Translated>;
