export const WORDS = {
  title: { en: 'Foggy Bay', es: 'Bahía de niebla', ja: '霧の入り江' },
  hint: {
    en: 'Clear the fog from five bays. A number counts the mines around it. The first tap is safe, and you never need to guess.',
    es: 'Despeja la niebla de cinco bahías. Cada número cuenta las minas vecinas. El primer toque es seguro y nunca hace falta adivinar.',
    ja: '5つの入り江の霧を晴らそう。数字はまわりの機雷の数。最初の一手は安全で、運まかせの場面はない。',
  },
  voyage: { en: 'Five bays', es: 'Cinco bahías', ja: '5つの入り江' },
  sprint: { en: 'One, against time', es: 'Una, contrarreloj', ja: 'タイムアタック' },
  open: { en: 'Open', es: 'Abrir', ja: '開く' },
  flag: { en: 'Flag', es: 'Marcar', ja: '旗を立てる' },
  flagMode: { en: 'Swap open and flag', es: 'Alternar abrir y marcar', ja: '開く・旗を切り替え' },
  flagging: { en: 'FLAG MODE', es: 'MODO MARCAR', ja: '旗モード' },
  begin: { en: 'START ANYWHERE', es: 'EMPIEZA DONDE SEA', ja: 'どこからでもどうぞ' },
  bay: { en: 'BAY', es: 'BAHÍA', ja: '入り江' },
  bays: { en: 'Bays cleared', es: 'Bahías despejadas', ja: 'クリアした入り江' },
  opened: { en: 'Cells opened', es: 'Casillas abiertas', ja: '開いたマス' },
  struck: { en: 'Blasts', es: 'Explosiones', ja: '爆発' },
  help: [
    {
      name: { en: 'Open around a number', es: 'Abrir junto a un número', ja: 'まとめて開く' },
      text: {
        en: 'A number gains a frame once it has enough flags. Press it to open all the rest around it. A wrong flag will cost a life.',
        es: 'Un número se enmarca cuando tiene marcas suficientes. Púlsalo para abrir el resto a su alrededor. Una marca errónea costará una vida.',
        ja: '旗の数がそろった数字には枠がつく。押すとまわりをまとめて開く。旗がまちがっているとライフが減る。',
      },
    },
  ],
};
