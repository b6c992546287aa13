import type { Translated } from '../../engine/text.ts';

/** What an embedded game says. */
export const EMBED_WORDS = {
  start: { en: 'Start', es: 'Empezar', ja: 'スタート' },
  pause: { en: 'Pause', es: 'Pausa', ja: 'ポーズ' },
  paused: { en: 'Paused', es: 'En pausa', ja: 'ポーズ中' },
  resume: { en: 'Resume', es: 'Continuar', ja: 'つづける' },
  restart: { en: 'Restart', es: 'Reiniciar', ja: 'やりなおす' },
  gameOver: { en: 'GAME OVER', es: 'FIN DEL JUEGO', ja: 'ゲームオーバー' },
  youWin: { en: 'YOU WIN!', es: '¡HAS GANADO!', ja: 'クリア！' },
  score: { en: 'Score', es: 'Puntos', ja: 'スコア' },
  again: { en: 'Play again', es: 'Jugar otra vez', ja: 'もう一度あそぶ' },
  broken: { en: 'Out of order', es: 'Fuera de servicio', ja: '故障中' },
  sound: { en: 'Sound', es: 'Sonido', ja: 'サウンド' },
  join: {
    en: "To share this screen, each player presses a pad's button or one of these keys:",
    es: 'Para compartir la pantalla, cada persona pulsa un botón de su mando o una de estas teclas:',
    ja: 'みんなで遊ぶには、ひとりずつパッドのボタンか次のキーを押してください:',
  },
  mode: { en: 'Mode', es: 'Modo', ja: 'モード' },
  map: { en: 'Map', es: 'Mapa', ja: 'マップ' },
  usualMap: { en: 'Default', es: 'Habitual', ja: 'いつもの' },
  botLevel: { en: 'Bot level', es: 'Nivel de los bots', ja: 'ボットの強さ' },
  best: { en: 'Best', es: 'Récord', ja: 'ベスト' },
  bronze: { en: 'Bronze at', es: 'Bronce con', ja: '銅メダルの目標' },
  silver: { en: 'Silver at', es: 'Plata con', ja: '銀メダルの目標' },
  gold: { en: 'Gold at', es: 'Oro con', ja: '金メダルの目標' },
  goldWon: { en: 'Gold medal won', es: 'Medalla de oro', ja: '金メダル獲得' },
  alone: { en: 'Play alone', es: 'Jugar a solas', ja: 'ひとりで遊ぶ' },
} satisfies Record<string, Translated>;
