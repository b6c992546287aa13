import type { TextTable } from './table.ts';

export const COMMON_TEXT = {
  home: { en: 'Home', es: 'Inicio', ja: 'ホーム' },
  backHome: { en: 'Back to the arcade', es: 'Volver al salón', ja: 'ホームにもどる' },
  yourPage: { en: 'Your page', es: 'Tu página', ja: 'マイページ' },
  language: { en: 'Language', es: 'Idioma', ja: '言語' },
  loading: { en: 'Loading…', es: 'Cargando…', ja: '読み込み中…' },
  retry: { en: 'Try again', es: 'Reintentar', ja: 'もう一度' },
  copy: { en: 'Copy', es: 'Copiar', ja: 'コピー' },
  copied: { en: 'Copied!', es: '¡Copiado!', ja: 'コピー済み' },
  reload: { en: 'Reload', es: 'Recargar', ja: '再読み込み' },
  close: { en: 'Close', es: 'Cerrar', ja: '閉じる' },
  sure: { en: 'SURE?', es: '¿SEGURO?', ja: '本当に？' },
  failed: { en: 'That did not work', es: 'Algo ha fallado', ja: 'うまくいきませんでした' },
  crashed: {
    en: 'This page ran into a problem. Reloading usually mends it, and keeps your seat.',
    es: 'Esta página ha tenido un problema. Recargar suele arreglarlo y conserva tu plaza.',
    ja: 'ページで問題が起きました。再読み込みしても席はそのままです。',
  },
  unreachable: {
    en: 'The server cannot be reached. Check your connection and try again.',
    es: 'No se puede contactar con el servidor. Revisa tu conexión y vuelve a intentarlo.',
    ja: 'サーバーにつながりません。接続を確認して、もう一度お試しください。',
  },
  incomplete: {
    en: 'Part of this page did not arrive. Check your connection and try again.',
    es: 'Parte de esta página no ha llegado. Revisa tu conexión y vuelve a intentarlo.',
    ja: 'ページの一部を読み込めませんでした。接続を確認して、もう一度お試しください。',
  },
  stillUnreachable: {
    en: 'There is still no connection. Try again in a moment.',
    es: 'Sigue sin haber conexión. Inténtalo de nuevo en un momento.',
    ja: 'まだつながりません。少し待ってからお試しください。',
  },
  noPage: { en: 'Nothing here', es: 'Aquí no hay nada', ja: 'ページがありません' },
  noPageHint: {
    en: 'The link may have been cut short.',
    es: 'Puede que el enlace esté incompleto.',
    ja: 'リンクが途中で切れているかもしれません。',
  },
  name: { en: 'Name', es: 'Nombre', ja: '名前' },
  nameHint: { en: 'What friends call you', es: 'Cómo te llaman', ja: 'ニックネーム' },
  defaults: { en: 'Reset to defaults', es: 'Restablecer', ja: '初期設定にもどす' },
  on: { en: 'On', es: 'Sí', ja: 'オン' },
  off: { en: 'Off', es: 'No', ja: 'オフ' },
} satisfies TextTable;
