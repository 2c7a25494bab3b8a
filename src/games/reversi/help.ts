// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'Place a disc so that it closes in a straight line of the other side’s discs with one of your own. All discs that it closes in turn over to your colour. Black begins.',
      de: 'Setzen Sie einen Stein so, dass er mit einem eigenen eine gerade Reihe gegnerischer Steine einschließt. Alle eingeschlossenen Steine werden zu Ihrer Farbe gedreht. Schwarz beginnt.',
      es: 'Pon una ficha de modo que, con otra tuya, encierre una línea recta de fichas rivales. Todas las encerradas pasan a tu color. Empiezan las negras.',
      fr: 'Posez un pion pour qu’avec un des vôtres il encadre une ligne droite de pions adverses. Tous les pions encadrés prennent votre couleur. Noir commence.',
      ja: '自分の石で相手の石を一直線に挟むように置きます。挟んだ石はすべて自分の色に返ります。黒が先手です。',
      tr: 'Pulunuzu, bir başka pulunuzla birlikte rakibin pullarını düz bir çizgide kıstıracak biçimde koyun. Kıstırılan bütün pullar sizin renginize döner. Siyah başlar.',
    },
    position: 'f5 d6',
    arrows: 'c4,c5,c6',
  },
  {
    text: {
      en: 'If you have no such move, you pass. When neither side has one, whoever has more discs wins. A disc in a corner can never be turned.',
      de: 'Wer keinen solchen Zug hat, setzt aus. Kann keiner mehr ziehen, gewinnt, wer mehr Steine hat. Ein Stein in der Ecke wird nie gedreht.',
      es: 'Si no tienes jugada así, pasas. Cuando nadie puede jugar, gana quien tenga más fichas. Una ficha en una esquina nunca se voltea.',
      fr: 'Sans un tel coup, vous passez. Quand personne ne peut jouer, celui qui a le plus de pions gagne. Un pion dans un coin n’est jamais retourné.',
      ja: '置ける場所がなければパスします。両者とも置けなくなったとき、石の多い方が勝ちです。隅の石は決して返されません。',
      tr: 'Böyle bir hamleniz yoksa pas geçersiniz. İki taraf da oynayamayınca pulu çok olan kazanır. Köşedeki pul hiç çevrilemez.',
    },
  },
] satisfies HelpSection[];
