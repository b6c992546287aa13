import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Lantern Fox', es: 'Raposa Farolera', ja: 'ちょうちんギツネ' },
  hint: {
    en: 'Take every lantern, then slip out by the gate. Dig through green tiles to trap the guards, or to drop below.',
    es: 'Llévate todos los faroles y escapa por la puerta. Cava en las tejas verdes para atrapar guardias o bajar.',
    ja: 'ちょうちんを全部集めて門から逃げよう。緑の瓦を掘れば、見張りを落としたり下へ抜けたりできます。',
  },
  digLeft: { en: 'Dig left', es: 'Cavar a la izquierda', ja: '左を掘る' },
  digRight: { en: 'Dig right', es: 'Cavar a la derecha', ja: '右を掘る' },
  lanterns: { en: 'LANTERNS', es: 'FAROLES', ja: 'ちょうちん' },
  open: { en: 'GO!', es: '¡SAL!', ja: '開門！' },
  roofs: { en: 'Rooftops cleared', es: 'Tejados superados', ja: 'クリアした屋根' },
  gathered: { en: 'Lanterns taken', es: 'Faroles conseguidos', ja: '集めたちょうちん' },
  trapped: { en: 'Guards trapped', es: 'Guardias atrapados', ja: '落とした見張り' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: { en: 'Holes', es: 'Agujeros', ja: '穴' },
    text: {
      en: 'Run over a trapped guard before it climbs out. A hole soon closes on whoever is inside.',
      es: 'Pasa sobre el guardia atrapado antes de que salga. El agujero pronto se cierra sobre quien esté dentro.',
      ja: '落ちた見張りの上は歩けます。穴はやがてふさがり、中にいると埋まります。',
    },
  },
  {
    name: { en: 'Guards', es: 'Guardias', ja: '見張り' },
    text: {
      en: 'Toads chase you, and cranes wait by your next lantern. A lantern taken near either is worth double.',
      es: 'Los sapos te persiguen y las grullas esperan junto a tu próximo farol. Cerca de ellos, un farol vale el doble.',
      ja: 'ガマは追いかけ、ツルは次のちょうちんで待ち伏せします。見張りの近くで取ると得点2倍。',
    },
  },
  {
    name: { en: 'Ropes', es: 'Cuerdas', ja: 'ロープ' },
    text: {
      en: 'Press down to let go. No fall can hurt you.',
      es: 'Pulsa abajo para soltarte. Ninguna caída te hace daño.',
      ja: '下を押すと手をはなします。どんな高さから落ちても平気です。',
    },
  },
];
