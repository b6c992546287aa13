import type { ArcadeGameClass } from 'coinop';
import { ITEMS } from './items.ts';
import { OPTIONS } from './options.ts';
import { WORDS } from './words.ts';

const { league, royale } = OPTIONS.rules.choices;

export const HELP = [
  ...ITEMS.map(({ id, name, text }) => ({ icon: id, name, text })),
  {
    name: league,
    text: {
      en: 'No items. Combos multiply an attack, and any piece can spin. From back-to-back 4, breaking the chain sends its length.',
      es: 'Sin objetos. Los combos multiplican el ataque y cualquier pieza puede hacer giros. Desde 4 consecutivos, romper la cadena envía su longitud.',
      ja: 'アイテムなし。コンボで攻撃が倍増し、どのピースでもスピンできます。B2Bが4以上なら、途切れたときにその数を送ります。',
    },
  },
  {
    name: royale,
    text: {
      en: 'As League, but knock-outs earn badges that raise your attack. So does being aimed at by several.',
      es: 'Como Liga, pero eliminar da insignias que aumentan tu ataque. También aumenta si te apuntan varios.',
      ja: 'リーグに加え、撃破で得るバッジで攻撃が上がります。複数の相手に狙われても上がります。',
    },
  },
  {
    name: WORDS.versus,
    text: {
      en: 'Your attack plus the garbage that you clear, for each 100 seconds.',
      es: 'Tu ataque más la basura que borras, por cada 100 segundos.',
      ja: '100秒あたりの、攻撃と消したおじゃまの合計です。',
    },
  },
  {
    name: WORDS.finesseFaults,
    text: {
      en: 'Pieces that took more presses than they needed. Holding a direction to the wall is one press.',
      es: 'Piezas con más pulsaciones de las necesarias. Mantener una dirección hasta el muro cuenta como una.',
      ja: '必要以上にキーを押したピースの数です。壁までの長押しは1回と数えます。',
    },
  },
] satisfies ArcadeGameClass['help'];
