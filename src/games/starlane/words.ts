import type { Translated } from 'coinop/kit';
import type { Weapon } from './weapons.ts';

export const TEXT = {
  title: { en: 'Starlane', es: 'Ruta Estelar', ja: 'スターレーン' },
  hint: {
    en: 'Fly six sectors and beat each flagship. Shoot a whole chain of darts for a weapon, and keep off the rock.',
    es: 'Cruza seis sectores y vence a cada nave insignia. Derriba una fila entera de dardos para ganar un arma y evita la roca.',
    ja: '6つのセクターを抜けて旗艦を倒そう。編隊を全滅させると武器が出ます。岩には触れないように。',
  },
  nova: { en: 'Nova', es: 'Nova', ja: 'ノヴァ' },
  novas: { en: 'NOVA', es: 'NOVA', ja: 'ノヴァ' },
  sector: { en: 'SECTOR', es: 'SECTOR', ja: 'セクター' },
  warning: { en: 'FLAGSHIP AHEAD', es: 'NAVE INSIGNIA', ja: '旗艦接近' },
  pods: { en: 'Shoot its pods first', es: 'Primero, sus cañones', ja: 'まず砲台を壊せ' },
  escaped: { en: 'IT GOT AWAY', es: 'SE HA ESCAPADO', ja: '逃げられた' },
  bosses: { en: 'Flagships beaten', es: 'Naves insignia vencidas', ja: '倒した旗艦' },
  kills: { en: 'Raiders shot', es: 'Enemigos derribados', ja: '撃墜数' },
  grazes: { en: 'Near misses', es: 'Roces', ja: 'かすり' },
} as const satisfies Record<string, Translated>;

export const WEAPONS: Record<Weapon, { name: Translated; text: Translated }> = {
  pulse: {
    name: { en: 'PULSE', es: 'PULSO', ja: 'パルス' },
    text: {
      en: 'Your first gun. Capsules change weapon as they drift; each adds a level of power, and each hit takes one.',
      es: 'Tu primera arma. Las cápsulas van cambiando de arma; cada una da un nivel de potencia y cada golpe quita uno.',
      ja: '初期装備。カプセルの中身は時間で変わります。取るとパワーが上がり、被弾すると下がります。',
    },
  },
  fan: {
    name: { en: 'FAN', es: 'ABANICO', ja: 'ワイド' },
    text: {
      en: 'Three dots: a wide spray, strongest up close.',
      es: 'Tres puntos: una ráfaga ancha, más fuerte de cerca.',
      ja: '3つの点：広がる弾。近いほど強力です。',
    },
  },
  beam: {
    name: { en: 'BEAM', es: 'RAYO', ja: 'ビーム' },
    text: {
      en: 'Two bars: a heavy shot that goes through every raider in line.',
      es: 'Dos barras: un disparo potente que atraviesa a todos los enemigos en línea.',
      ja: '2本の線：並んだ敵をすべて貫く強力な一撃。',
    },
  },
  seeker: {
    name: { en: 'SEEKER', es: 'MISILES', ja: 'ホーミング' },
    text: {
      en: 'A ring: missiles that find their own way.',
      es: 'Un anillo: misiles que buscan su blanco.',
      ja: '輪：敵を追いかけるミサイル。',
    },
  },
};

export const HELP = [
  ...Object.values(WEAPONS),
  {
    name: TEXT.novas,
    text: {
      en: 'Wipes out every shot and hurts all in sight. Each flagship that you beat gives another.',
      es: 'Borra todos los disparos y daña a todo lo que se ve. Cada nave insignia vencida te da otra.',
      ja: '敵弾をすべて消し、画面内の敵にダメージ。旗艦を倒すと1つ増えます。',
    },
  },
];
