// A card's rules text, made from its data, so that the two can never disagree.

import { fillText, LANGUAGES, type Language, type Translated } from 'coinop/kit';
import type { Ability, Bonus, Design, Effect, Target, Triggered, Units } from './abilities.ts';
import { SPROUT } from './cards/bramble.ts';
import { KEYWORDS, keywordEntries, keywordLabel } from './keywords.ts';

const SPACE: Translated = { en: ' ', es: ' ', ja: '' };
const AND: Translated = { en: ' and ', es: ' y ', ja: 'と' };
const NEW_LINE: Translated = { en: '\n', es: '\n', ja: '\n' };

/** Where a sentence has a plural, it comes second. */
const EFFECTS: Readonly<Record<Effect['do'], readonly Translated[]>> = {
  damage: [
    {
      en: 'Deal {n} damage to {target}.',
      es: 'Inflige {n} de daño a {target}.',
      ja: '{target}に{n}ダメージを与える。',
    },
  ],
  heal: [
    {
      en: 'Heal {n} damage from {target}.',
      es: 'Cura {n} de daño a {target}.',
      ja: '{target}のダメージを{n}回復する。',
    },
  ],
  boost: [
    {
      en: 'Give {target} {bonus} this round.',
      es: 'Da {bonus} a {target} esta ronda.',
      ja: 'このラウンド中、{target}に{bonus}を与える。',
    },
  ],
  shield: [
    { en: 'Give a shield to {target}.', es: 'Da un escudo a {target}.', ja: '{target}にシールドを与える。' },
  ],
  exhaust: [{ en: 'Exhaust {target}.', es: 'Agota {target}.', ja: '{target}を疲労させる。' }],
  ready: [{ en: 'Ready {target}.', es: 'Prepara {target}.', ja: '{target}を準備状態にする。' }],
  defeat: [{ en: 'Defeat {target}.', es: 'Derrota a {target}.', ja: '{target}を撃破する。' }],
  return: [
    {
      en: 'Return {target} to its owner’s hand.',
      es: 'Devuelve {target} a la mano de su dueño.',
      ja: '{target}を持ち主の手札に戻す。',
    },
  ],
  blast: [
    {
      en: 'Pay any number of resources to deal that much damage to {target}.',
      es: 'Paga los recursos que quieras para infligir ese daño a {target}.',
      ja: '資源を好きなだけ支払い、その数のダメージを{target}に与える。',
    },
  ],
  spread: [
    {
      en: 'Share {n} damage among enemy units.',
      es: 'Reparte {n} de daño entre las unidades enemigas.',
      ja: '敵ユニットに{n}ダメージを割り振る。',
    },
  ],
  draw: [
    { en: 'Draw a card.', es: 'Roba una carta.', ja: 'カードを1枚引く。' },
    { en: 'Draw {n} cards.', es: 'Roba {n} cartas.', ja: 'カードを{n}枚引く。' },
  ],
  summon: [
    {
      en: 'Create a {token} ({figures}).',
      es: 'Crea un {token} ({figures}).',
      ja: '{figures}の{token}を1体出す。',
    },
    {
      en: 'Create {n} {token}s ({figures}).',
      es: 'Crea {n} {token}s ({figures}).',
      ja: '{figures}の{token}を{n}体出す。',
    },
  ],
  search: [
    {
      en: 'Look at the top {n} cards of your deck. You may reveal a unit and draw it. Put the rest on the bottom.',
      es: 'Mira las {n} primeras cartas de tu mazo. Puedes revelar una unidad y robarla. Pon el resto debajo.',
      ja: 'デッキの上から{n}枚を見る。ユニット1枚を公開して手札に加えてもよい。残りはデッキの下に置く。',
    },
  ],
  gather: [
    {
      en: 'Put the top card of your deck into your resources, exhausted.',
      es: 'Pon la primera carta de tu mazo en tus recursos, agotada.',
      ja: 'デッキの一番上のカードを疲労状態で資源に置く。',
    },
  ],
  discard: [
    {
      en: 'Your opponent discards a card.',
      es: 'Tu rival descarta una carta.',
      ja: '相手は手札を1枚捨てる。',
    },
  ],
  attack: [
    {
      en: 'Attack with a ready unit. It has {bonus} for this attack.',
      es: 'Ataca con una unidad preparada. Tiene {bonus} en este ataque.',
      ja: '準備状態のユニット1体で攻撃する。この攻撃の間、それは{bonus}を得る。',
    },
  ],
};

const TRIGGERS: Readonly<Record<Triggered['on'], Translated>> = {
  played: {
    en: 'When played{optional}: {effects}',
    es: 'Al jugarla{optional}: {effects}',
    ja: 'プレイ時{optional}：{effects}',
  },
  attacking: {
    en: 'When {self} attacks{optional}: {effects}',
    es: 'Cuando {self} ataca{optional}: {effects}',
    ja: '{self}の攻撃時{optional}：{effects}',
  },
  defeated: {
    en: 'When {self} is defeated{optional}: {effects}',
    es: 'Cuando {self} es derrotada{optional}: {effects}',
    ja: '{self}が撃破されたとき{optional}：{effects}',
  },
};

const PARTS = {
  thisUnit: { en: 'this unit', es: 'esta unidad', ja: 'このユニット' },
  host: { en: 'the upgraded unit', es: 'la unidad mejorada', ja: '装備しているユニット' },
  ownBase: { en: 'your base', es: 'tu base', ja: '自分の拠点' },
  enemyBase: { en: 'the enemy base', es: 'la base enemiga', ja: '敵の拠点' },
  optional: { en: ' (optional)', es: ' (opcional)', ja: '（任意）' },
  keyword: { en: '{label} ({text})', es: '{label} ({text})', ja: '{label}（{text}）' },
  freeAction: {
    en: 'Action (exhaust): {effects}',
    es: 'Acción (agótala): {effects}',
    ja: 'アクション（疲労）：{effects}',
  },
  action: {
    en: 'Action (pay {n}, exhaust): {effects}',
    es: 'Acción (paga {n}, agótala): {effects}',
    ja: 'アクション（資源{n}・疲労）：{effects}',
  },
  has: { en: '{target} has {bonus}.', es: '{target} tiene {bonus}.', ja: '{target}は{bonus}を得る。' },
  withInitiative: {
    en: 'While you have the initiative, {rule}',
    es: 'Mientras tengas la iniciativa, {rule}',
    ja: '主導権を持っている間、{rule}',
  },
  wouldBeDefeated: {
    en: 'If {self} would be defeated, instead discard this upgrade and heal all its damage.',
    es: 'Si {self} fuera a ser derrotada, en su lugar descarta esta mejora y cura todo su daño.',
    ja: '{self}が撃破されるなら、代わりにこの装備を捨て、ダメージをすべて回復する。',
  },
  baseWouldBeDamaged: {
    en: 'If your base would take damage, it takes {n} less.',
    es: 'Si tu base fuera a recibir daño, recibe {n} menos.',
    ja: '自分の拠点がダメージを受けるなら、それを{n}減らす。',
  },
  deploy: {
    en: 'Once a game, with {n} or more resources: deploy this leader as a unit, for free.',
    es: 'Una vez por partida, con {n} recursos o más: despliega este líder como unidad, gratis.',
    ja: 'ゲーム中に1回、資源が{n}以上あれば、このリーダーをコストなしでユニットとして出撃させられる。',
  },
} satisfies Record<string, Translated>;

function inEach(say: (language: Language) => string): Translated {
  return Object.fromEntries(LANGUAGES.map((language) => [language, say(language)])) as Translated;
}

function joined(texts: readonly Translated[], between: Translated): Translated {
  return inEach((language) => texts.map((text) => text[language]).join(between[language]));
}

function capitalised(text: Translated): Translated {
  return inEach((language) => text[language].charAt(0).toUpperCase() + text[language].slice(1));
}

function unitsText({ each, side, lane, other, exhausted, nonLeader, maxCost }: Units): Translated {
  const only = (...words: (string | false | 0 | undefined)[]): string[] =>
    words.flatMap((word) => word || []);
  const en = only(
    exhausted && 'exhausted',
    side,
    nonLeader && 'non-leader',
    lane,
    'unit',
    maxCost && `that costs ${maxCost} or less`,
  ).join(' ');
  const article = en.startsWith('e') ? 'an' : 'a';
  return {
    en: only(each && 'each', other && (each ? 'other' : 'another'), !each && !other && article, en)
      .join(' ')
      .replace('each other', 'every other'),
    es: only(
      each && 'cada',
      other ? 'otra' : !each && 'una',
      'unidad',
      side && { friendly: 'aliada', enemy: 'enemiga' }[side],
      exhausted && 'agotada',
      lane && { ground: 'de tierra', sky: 'de cielo' }[lane],
      nonLeader && 'no líder',
      maxCost && `de coste ${maxCost} o menos`,
    ).join(' '),
    ja: only(
      other && '他の',
      maxCost && `コスト${maxCost}以下の`,
      nonLeader && 'リーダーでない',
      exhausted && '疲労状態の',
      side && { friendly: '味方の', enemy: '敵の' }[side],
      lane && { ground: '地上', sky: '空中' }[lane],
      each ? 'ユニットすべて' : 'ユニット1体',
    ).join(''),
  };
}

function selfText({ kind }: Design): Translated {
  return kind === 'upgrade' ? PARTS.host : PARTS.thisUnit;
}

function targetText(target: Target, design: Design): Translated {
  if (target === 'self') return selfText(design);
  return typeof target === 'string' ? PARTS[target] : unitsText(target);
}

export function bonusText({ power = 0, health = 0, keywords }: Bonus): Translated {
  const sign = power < 0 || health < 0 ? '−' : '+';
  const signed = (value: number): string => `${value > 0 ? '+' : sign}${Math.abs(value)}`;
  const figures = power || health ? [inEach(() => `${signed(power)}/${signed(health)}`)] : [];
  return joined([...figures, ...keywordEntries(keywords).map((entry) => keywordLabel(...entry))], AND);
}

export function effectsText(effects: readonly Effect[], design: Design): Translated {
  const sentences = effects.map((effect) => {
    const n = 'amount' in effect ? effect.amount : 1;
    const [one, many = one] = EFFECTS[effect.do];
    return fillText(n === 1 ? one : many, {
      n,
      target: 'target' in effect ? targetText(effect.target, design) : '',
      bonus: 'bonus' in effect ? bonusText(effect.bonus) : '',
      token: SPROUT.name,
      figures: `${SPROUT.power}/${SPROUT.health}`,
    });
  });
  return joined(sentences, SPACE);
}

function abilityText(ability: Ability, design: Design): Translated {
  const self = selfText(design);
  if (ability.on === 'wouldBeDefeated') return fillText(PARTS.wouldBeDefeated, { self });
  if (ability.on === 'baseWouldBeDamaged') return fillText(PARTS.baseWouldBeDamaged, { n: ability.less });
  if (ability.on === 'constant') {
    const rule = fillText(PARTS.has, {
      target: targetText(ability.target, design),
      bonus: bonusText(ability.bonus),
    });
    return ability.withInitiative ? fillText(PARTS.withInitiative, { rule }) : capitalised(rule);
  }
  const effects = effectsText(ability.effects, design);
  if (ability.on === 'action')
    return fillText(ability.cost > 0 ? PARTS.action : PARTS.freeAction, { n: ability.cost, effects });
  if (design.kind === 'event') return effects;
  return fillText(TRIGGERS[ability.on], { self, effects, optional: ability.optional ? PARTS.optional : '' });
}

export function rulesText(design: Design): Translated {
  const { kind, keywords, abilities = [], cost = 0 } = design;
  const own =
    kind === 'upgrade'
      ? [capitalised(fillText(PARTS.has, { target: PARTS.host, bonus: bonusText(design) }))]
      : keywordEntries(keywords).map(([keyword, n]) =>
          fillText(PARTS.keyword, {
            label: keywordLabel(keyword, n),
            text: fillText(KEYWORDS[keyword].text, { n }),
          }),
        );
  const rules = abilities.map((ability) => abilityText(ability, design));
  return joined(
    kind === 'leader' ? [...rules, fillText(PARTS.deploy, { n: cost }), ...own] : [...own, ...rules],
    NEW_LINE,
  );
}
