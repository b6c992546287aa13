import type { Translated } from '../engine/text.ts';

/** What the site's solo page and an embedded game both say. */
export const SOLO_WORDS = {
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
} satisfies Record<string, Translated>;
