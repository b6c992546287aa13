import type { Translated } from 'coinop/kit';
import type { Keyword, Keywords } from './abilities.ts';

/** A keyword whose `text` has `{n}` carries a number. */
export const KEYWORDS: Readonly<Record<Keyword, { name: Translated; text: Translated }>> = {
  guard: {
    name: { en: 'Guard', es: 'Guardia', ja: '守護' },
    text: {
      en: 'Enemies in its lane must attack it first.',
      es: 'Los enemigos de su carril deben atacarla primero.',
      ja: '同じレーンの敵は、先にこのユニットを攻撃しなければならない。',
    },
  },
  pounce: {
    name: { en: 'Pounce', es: 'Acecho', ja: '急襲' },
    text: {
      en: 'When played, it may attack a unit.',
      es: 'Al jugarla, puede atacar a una unidad.',
      ja: 'プレイ時、ユニットを攻撃してもよい。',
    },
  },
  warded: {
    name: { en: 'Warded', es: 'Amparo', ja: '加護' },
    text: {
      en: 'It enters with a shield, which stops the next damage.',
      es: 'Entra con un escudo, que detiene el siguiente daño.',
      ja: '次のダメージを防ぐシールドを持って場に出る。',
    },
  },
  overrun: {
    name: { en: 'Overrun', es: 'Embestida', ja: '突破' },
    text: {
      en: 'When it attacks a unit, excess damage goes to the base.',
      es: 'Cuando ataca a una unidad, el daño sobrante va a la base.',
      ja: 'ユニットを攻撃したとき、余ったダメージを拠点に与える。',
    },
  },
  sly: {
    name: { en: 'Sly', es: 'Astucia', ja: '狡猾' },
    text: {
      en: 'It ignores Guard, and breaks the defender’s shields.',
      es: 'Ignora Guardia y rompe los escudos de la defensora.',
      ja: '守護を無視し、攻撃した相手のシールドをすべて壊す。',
    },
  },
  swift: {
    name: { en: 'Swift', es: 'Presteza', ja: '俊敏' },
    text: {
      en: 'A unit that its attack defeats does not strike back.',
      es: 'La unidad derrotada por su ataque no contraataca.',
      ja: 'この攻撃で倒したユニットからは反撃を受けない。',
    },
  },
  spite: {
    name: { en: 'Spite', es: 'Rencor', ja: '執念' },
    text: {
      en: '+1 power for each damage on it.',
      es: '+1 de fuerza por cada daño que tenga.',
      ja: '受けているダメージ1につきパワー+1。',
    },
  },
  fury: {
    name: { en: 'Fury', es: 'Furia', ja: '猛攻' },
    text: {
      en: '+{n} power while attacking.',
      es: '+{n} de fuerza mientras ataca.',
      ja: '攻撃中、パワー+{n}。',
    },
  },
  mend: {
    name: { en: 'Mend', es: 'Remedio', ja: '修復' },
    text: {
      en: 'When it attacks, heal {n} damage from your base.',
      es: 'Cuando ataca, cura {n} de daño a tu base.',
      ja: '攻撃時、自分の拠点のダメージを{n}回復する。',
    },
  },
  armor: {
    name: { en: 'Armor', es: 'Blindaje', ja: '装甲' },
    text: {
      en: 'It takes {n} less damage each time.',
      es: 'Recibe {n} menos de daño cada vez.',
      ja: '受けるダメージが毎回{n}減る。',
    },
  },
};

/** A keyword as a card bears it, such as "Guard" or "Fury 2". */
export function keywordLabel(keyword: Keyword, amount: number | string): Translated {
  const { name, text } = KEYWORDS[keyword];
  if (!text.en.includes('{n}')) return name;
  return { en: `${name.en} ${amount}`, es: `${name.es} ${amount}`, ja: `${name.ja}${amount}` };
}

export function keywordEntries(keywords: Keywords = {}): [Keyword, number][] {
  return Object.entries(keywords) as [Keyword, number][];
}
