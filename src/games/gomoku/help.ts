// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'Take turns to place a stone on any empty point. Black begins, and stones never move.',
      de: 'Setzen Sie abwechselnd einen Stein auf einen freien Punkt. Schwarz beginnt, und Steine werden nie bewegt.',
      es: 'Por turnos, pon una piedra en cualquier punto vacío. Empiezan las negras, y las piedras nunca se mueven.',
      fr: 'Posez à tour de rôle une pierre sur un point libre. Noir commence, et les pierres ne bougent jamais.',
      ja: '交互に空いた交点へ石を置きます。黒が先手で、置いた石は動きません。',
      tr: 'Sırayla boş bir noktaya taş koyun. Siyah başlar ve taşlar hiç yer değiştirmez.',
    },
  },
  {
    text: {
      en: 'Five or more of your stones in an unbroken line win, in any direction. Block a line of three before it has four with both ends open.',
      de: 'Fünf oder mehr eigene Steine in einer lückenlosen Linie gewinnen, in jeder Richtung. Blockieren Sie eine Dreierreihe, bevor sie zu vier mit zwei offenen Enden wird.',
      es: 'Cinco o más piedras tuyas seguidas ganan, en cualquier dirección. Bloquea una línea de tres antes de que sean cuatro con los dos extremos libres.',
      fr: 'Cinq de vos pierres ou plus, alignées sans trou, gagnent, dans toute direction. Bloquez une ligne de trois avant qu’elle en ait quatre aux deux bouts libres.',
      ja: 'どの向きでも5つ以上続けて並べると勝ちです。両端の空いた四にされる前に、三を止めましょう。',
      tr: 'Herhangi bir yönde kesintisiz beş ya da daha çok taş kazanır. Üçlü bir sırayı, iki ucu açık dörtlü olmadan kesin.',
    },
    position: 'h8 h7 i9 i8 g7 j9 f6 g8 j10',
  },
] satisfies HelpSection[];
