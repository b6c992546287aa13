import type { TextTable } from './table.ts';

export const HOME_TEXT = {
  headline: { en: 'No coins needed', es: 'Juega sin monedas', ja: 'コインはいらない' },
  pitch: {
    en: 'Pick a cabinet and play, or send a link and take on your friends. No account, nothing to install.',
    es: 'Elige una máquina y juega, o envía un enlace y reta a tus amigos. Sin cuenta y sin instalar nada.',
    ja: '好きなゲームをすぐプレイ。リンクを送れば友だちと対戦。登録もインストールもいりません。',
  },
  soloPitch: {
    en: 'Pick a cabinet and play. No account, nothing to install.',
    es: 'Elige una máquina y juega. Sin cuenta y sin instalar nada.',
    ja: '好きなゲームをすぐプレイ。登録もインストールもいりません。',
  },
  friends: { en: 'Play with friends', es: 'Juega con amigos', ja: '友だちとあそぶ' },
  create: { en: 'Create room', es: 'Crear sala', ja: 'ルームを作る' },
  code: { en: 'Room code', es: 'Código de sala', ja: 'ルームコード' },
  join: { en: 'Join', es: 'Entrar', ja: '参加' },
  openRooms: { en: 'Public rooms', es: 'Salas públicas', ja: '公開ルーム' },
  noRooms: {
    en: 'None just now. Make yours public, and it shows up here.',
    es: 'Ahora no hay ninguna. Haz pública la tuya y aparecerá aquí.',
    ja: '今はありません。自分のルームを公開すると、ここに表示されます。',
  },
  hostedBy: { en: 'Host: {name}', es: 'Anfitrión: {name}', ja: 'ホスト：{name}' },
  seated: { en: '{players} of {seats} seats', es: '{players} de {seats} plazas', ja: '{players}/{seats}人' },
  watchers: { en: '{count} watching', es: '{count} mirando', ja: '観戦{count}人' },
  playing: { en: 'Playing', es: 'En juego', ja: '対戦中' },
  play: { en: 'Play', es: 'Jugar', ja: 'あそぶ' },
  watch: { en: 'Watch', es: 'Mirar', ja: '観戦' },
  openReplay: { en: 'Open a replay file', es: 'Abrir una repetición', ja: 'リプレイファイルを開く' },
} satisfies TextTable;
