export const WORDS = {
  title: { en: 'Star Forge', es: 'Forja estelar', ja: '星づくり' },
  hint: {
    en: 'Slide equal numbers together to grow dust into stars. Merge on every move for a multiplier; each record from 32 up adds time.',
    es: 'Junta números iguales para convertir polvo en estrellas. Fusiona en cada jugada para multiplicar; cada récord desde 32 da más tiempo.',
    ja: '同じ数を合わせて、ちりを星に育てよう。続けて合体すると倍率アップ。32以上の最大記録でタイムが増える。',
  },
  timed: { en: 'Against the clock', es: 'Contrarreloj', ja: 'タイムアタック' },
  calm: { en: 'Calm', es: 'Con calma', ja: 'じっくり' },
  next: { en: 'NEXT', es: 'SIGUE', ja: 'つぎ' },
  streak: { en: 'STREAK', es: 'RACHA', ja: 'れんぞく' },
  goal: { en: 'GOAL', es: 'META', ja: '目標' },
  stuck: { en: 'NO MOVES', es: 'SIN JUGADAS', ja: '手詰まり' },
  bestTile: { en: 'Largest number', es: 'Número mayor', ja: '最大の数' },
  moves: { en: 'Moves', es: 'Jugadas', ja: '手数' },
  longestStreak: { en: 'Longest streak', es: 'Mejor racha', ja: '最長連続合体' },
};
