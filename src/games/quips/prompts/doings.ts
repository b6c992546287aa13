import type { Translated } from 'coinop/kit';

/** Prompts that ask for something to do. */
export const DOINGS: readonly Translated[] = [
  {
    en: 'A sport in which anyone could be world champion',
    es: 'Un deporte en el que cualquiera sería campeón mundial',
    ja: 'だれでも世界王者になれそうな新競技',
  },
  {
    en: 'What cows do when nobody is looking',
    es: 'Lo que hacen las vacas cuando nadie mira',
    ja: 'だれも見ていないとき、牛がしていること',
  },
  { en: 'The least useful superpower', es: 'El superpoder menos útil', ja: '一番使いみちのない超能力' },
  {
    en: 'A school subject that ought to exist',
    es: 'Una asignatura que debería existir',
    ja: '学校で本当に教えてほしいこと',
  },
  { en: 'How a ninja spends a day off', es: 'Cómo pasa un ninja su día libre', ja: '忍者の休日の過ごし方' },
  {
    en: 'A sure way to end a meeting early',
    es: 'Un método infalible para acabar antes una reunión',
    ja: '会議を早く終わらせる確実な方法',
  },
  {
    en: 'A world record that nobody wants to break',
    es: 'Un récord mundial que nadie quiere batir',
    ja: 'だれも破ろうとしない世界記録',
  },
  {
    en: 'What statues do at night',
    es: 'Lo que hacen las estatuas por la noche',
    ja: '銅像が夜中にこっそりしていること',
  },
  {
    en: 'The hardest part of being a giraffe',
    es: 'Lo más difícil de ser jirafa',
    ja: 'キリンが一番苦労していること',
  },
  {
    en: 'How to give away that you are a robot',
    es: 'Cómo delatar sin querer que eres un robot',
    ja: 'ロボットだとばれてしまう行動',
  },
  {
    en: 'A retired pirate’s new hobby',
    es: 'El nuevo pasatiempo de un pirata jubilado',
    ja: '引退した海賊が始めた趣味',
  },
  {
    en: 'The one thing that is banned on the Moon',
    es: 'Lo único que está prohibido en la Luna',
    ja: '月でただひとつ禁止されていること',
  },
  {
    en: 'What an octopus does with its eighth arm',
    es: 'Lo que hace un pulpo con el octavo brazo',
    ja: 'タコが8本めの足でしていること',
  },
  {
    en: 'The worst way to pass the time in a lift',
    es: 'La peor forma de pasar el rato en un ascensor',
    ja: 'エレベーターでの最悪なひまつぶし',
  },
  {
    en: 'The final exam at clown school',
    es: 'El examen final de la escuela de payasos',
    ja: 'ピエロ学校の卒業試験の内容',
  },
  { en: 'How to impress a duck', es: 'Cómo impresionar a un pato', ja: 'アヒルに尊敬される方法' },
  {
    en: 'The most harmless plan that a villain ever had',
    es: 'El plan más inofensivo de un supervillano',
    ja: '悪の組織の、あまりにも平和な作戦',
  },
  {
    en: 'What a computer really does while it updates',
    es: 'Lo que de verdad hace una computadora al actualizarse',
    ja: '更新中のパソコンが本当はしていること',
  },
  {
    en: 'A tradition that we should start today',
    es: 'Una tradición que deberíamos empezar hoy',
    ja: '今日から始めたい新しい伝統行事',
  },
  {
    en: 'What gets you sent home from wizard school',
    es: 'Lo que te cuesta la expulsión de la escuela de magia',
    ja: '魔法学校で先生に呼び出される行為',
  },
  { en: 'A new way to say hello', es: 'Una nueva forma de saludar', ja: 'おじぎにかわる新しいあいさつ' },
  {
    en: 'What sheep do when they can’t sleep',
    es: 'Lo que hacen las ovejas cuando no pueden dormir',
    ja: '眠れない夜に羊がすること',
  },
  {
    en: 'The latest fitness craze',
    es: 'La última moda para ponerse en forma',
    ja: '次にはやる、なぞの健康法',
  },
  {
    en: 'The worst thing to do on your first day as an astronaut',
    es: 'Lo peor que puedes hacer en tu primer día de astronauta',
    ja: '宇宙飛行士が初日にやってはいけないこと',
  },
  { en: 'How to look busy', es: 'Cómo aparentar que tienes mucho trabajo', ja: 'いそがしそうに見せるコツ' },
  {
    en: 'The winning act at the insects’ talent show',
    es: 'El número ganador del concurso de talentos de los insectos',
    ja: '虫のかくし芸大会で優勝した芸',
  },
  {
    en: 'What you would do with a 25th hour in the day',
    es: 'Lo que harías si el día tuviera 25 horas',
    ja: '1日が25時間になったら、増えた1時間ですること',
  },
  {
    en: 'A scarecrow’s secret ambition',
    es: 'La ambición secreta de un espantapájaros',
    ja: 'かかしがひそかにやってみたいこと',
  },
  {
    en: 'How to make chess more exciting',
    es: 'Cómo darle más emoción al ajedrez',
    ja: 'チェスをもっともりあげる方法',
  },
  {
    en: 'What a yeti does all summer',
    es: 'Lo que hace el yeti todo el verano',
    ja: '雪男が夏のあいだしていること',
  },
  {
    en: 'The way to celebrate a very small victory',
    es: 'La forma de celebrar una victoria muy pequeña',
    ja: 'ものすごく小さな成功の祝い方',
  },
];
