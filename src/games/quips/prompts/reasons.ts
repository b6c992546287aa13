import type { Translated } from 'coinop/kit';

/** Prompts that ask why. */
export const REASONS: readonly Translated[] = [
  {
    en: 'Why did the dinosaurs really leave?',
    es: '¿Por qué se fueron en realidad los dinosaurios?',
    ja: '恐竜がいなくなった本当の理由は？',
  },
  {
    en: 'Why haven’t aliens visited yet?',
    es: '¿Por qué no nos visitan los extraterrestres?',
    ja: '宇宙人がまだ地球に来ない理由は？',
  },
  {
    en: 'Why is the Moon following your car?',
    es: '¿Por qué la Luna sigue a tu coche?',
    ja: '月がずっとついてくるのはなぜ？',
  },
  {
    en: 'Why was the zoo closed today?',
    es: '¿Por qué ha cerrado hoy el zoo?',
    ja: '動物園が本日臨時休園。その理由は？',
  },
  {
    en: 'Why do flamingos stand on one leg?',
    es: '¿Por qué los flamencos se apoyan en una sola pata?',
    ja: 'フラミンゴが片足で立つ本当の理由は？',
  },
  {
    en: 'Why did the robot quit its job?',
    es: '¿Por qué dejó el robot su trabajo?',
    ja: 'ロボットが仕事をやめた理由は？',
  },
  {
    en: 'Why is there a horse in the meeting room?',
    es: '¿Por qué hay un caballo en la sala de reuniones?',
    ja: '会議室に馬がいます。なぜ？',
  },
  {
    en: 'Why did the hero turn down the quest?',
    es: '¿Por qué rechazó el héroe la misión?',
    ja: '勇者が冒険をことわった理由は？',
  },
  {
    en: 'Why was the rocket launch put off?',
    es: '¿Por qué se aplazó el lanzamiento del cohete?',
    ja: 'ロケットの打ち上げが延期。その理由は？',
  },
  {
    en: 'Why do cats knock things off tables?',
    es: '¿Por qué los gatos tiran las cosas de la mesa?',
    ja: '猫が机の物を落とす深いわけとは？',
  },
  {
    en: 'Why did the ghost move out?',
    es: '¿Por qué se mudó el fantasma?',
    ja: 'おばけが引っこしを決めた理由は？',
  },
  {
    en: 'Why is the sea salty?',
    es: '¿Por qué es salado el mar?',
    ja: '海がしょっぱい、教科書にない理由は？',
  },
  {
    en: 'Why did the time traveller come straight back?',
    es: '¿Por qué volvió enseguida el viajero del tiempo?',
    ja: 'タイムトラベラーがすぐ帰ってきた理由は？',
  },
  {
    en: 'Why isn’t the homework done?',
    es: '¿Por qué no está hecha la tarea?',
    ja: '先生も初めて聞いた、宿題を忘れた理由は？',
  },
  {
    en: 'Why did the vegetables’ band split up?',
    es: '¿Por qué se separó la banda de las verduras?',
    ja: '野菜たちのバンドが解散した理由は？',
  },
  {
    en: 'Why do crabs walk sideways?',
    es: '¿Por qué los cangrejos andan de lado?',
    ja: 'カニが横に歩くようになったきっかけは？',
  },
  {
    en: 'Why did the marathon leader stop a step from the line?',
    es: '¿Por qué se paró el líder del maratón a un paso de la meta?',
    ja: 'マラソンの先頭がゴール直前で止まった。なぜ？',
  },
  {
    en: 'Why is the lighthouse dark tonight?',
    es: '¿Por qué está apagado el faro esta noche?',
    ja: '今夜、灯台の明かりが消えている理由は？',
  },
  {
    en: 'Why did the dragon fail the job interview?',
    es: '¿Por qué le fue mal al dragón en la entrevista de trabajo?',
    ja: 'ドラゴンが面接に落ちた理由は？',
  },
  {
    en: 'Why are owls up all night?',
    es: '¿Por qué trasnochan los búhos?',
    ja: 'フクロウが夜ふかしをやめられない理由は？',
  },
  {
    en: 'Why is spring late this year?',
    es: '¿Por qué llega tarde la primavera este año?',
    ja: '今年、春が遅れている理由は？',
  },
  {
    en: 'Why do cables tie themselves in knots?',
    es: '¿Por qué se enredan solos los cables?',
    ja: 'コードが勝手にからまるのはなぜ？',
  },
  {
    en: 'Why did the caterpillar stay a caterpillar?',
    es: '¿Por qué la oruga decidió no ser mariposa?',
    ja: 'イモムシがチョウになるのをやめた理由は？',
  },
  {
    en: 'Why was the spy spotted at once?',
    es: '¿Por qué descubrieron al espía al instante?',
    ja: 'スパイが一瞬でばれた理由は？',
  },
  {
    en: 'Why did the volcano go back to sleep?',
    es: '¿Por qué volvió a dormirse el volcán?',
    ja: '火山が二度寝した理由は？',
  },
  {
    en: 'Why are penguins always so well dressed?',
    es: '¿Por qué van siempre tan elegantes los pingüinos?',
    ja: 'ペンギンがいつも正装している理由は？',
  },
  {
    en: 'Why did the museum send the painting back?',
    es: '¿Por qué devolvió el museo el cuadro?',
    ja: '美術館が名画を返品した理由は？',
  },
  {
    en: 'Why has your shadow asked for a day off?',
    es: '¿Por qué te ha pedido tu sombra el día libre?',
    ja: '自分の影が休みをとりたいそうです。理由は？',
  },
  {
    en: 'Why is the lake monster never photographed?',
    es: '¿Por qué nunca sale en las fotos el monstruo del lago?',
    ja: '湖の怪獣が写真にうつりたがらない理由は？',
  },
  {
    en: 'Why did the snail come first?',
    es: '¿Por qué ganó la carrera el caracol?',
    ja: 'カタツムリがかけっこで優勝。勝因は？',
  },
  {
    en: 'Why does the doughnut have a hole?',
    es: '¿Por qué tienen agujero las rosquillas?',
    ja: 'ドーナツに穴があいた本当のわけは？',
  },
];
