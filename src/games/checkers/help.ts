// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'A man moves one dark square forward, on a slant. Black begins.',
      de: 'Ein Stein zieht schräg ein dunkles Feld vorwärts. Schwarz beginnt.',
      es: 'Un peón avanza una casilla oscura en diagonal. Empiezan las negras.',
      fr: 'Un pion avance d’une case sombre en diagonale. Noir commence.',
      ja: '駒は暗いマスを斜め前へ1つ進みます。黒が先手です。',
      tr: 'Taş, koyu karelerde çapraz olarak bir kare ileri gider. Siyah başlar.',
    },
  },
  {
    text: {
      en: 'You capture by jumping over a piece to the empty square behind it, and go on jumping while you can. If you can capture, you must.',
      de: 'Sie schlagen, indem Sie über einen Stein auf das freie Feld dahinter springen, und springen weiter, solange es geht. Wer schlagen kann, muss schlagen.',
      es: 'Capturas saltando una pieza hasta la casilla vacía de detrás, y sigues saltando mientras puedas. Si puedes capturar, debes hacerlo.',
      fr: 'On prend en sautant par-dessus une pièce vers la case vide derrière, et l’on continue tant que possible. La prise est obligatoire.',
      ja: '相手の駒を跳び越えて空きマスに入ると取れます。続けて跳べる限り跳びます。取れるときは必ず取ります。',
      tr: 'Bir taşın üzerinden arkasındaki boş kareye atlayarak onu alırsınız ve atlayabildikçe sürdürürsünüz. Almak zorunludur.',
    },
    position: 'B:W14,23,32:B9,1',
    arrows: '9x18x27',
  },
  {
    text: {
      en: 'A man that reaches the far row becomes a king, which moves and captures backwards too. You win when the other side has no move left. A third repetition, or a long run without a capture or a man’s move, is a draw.',
      de: 'Ein Stein, der die letzte Reihe erreicht, wird zur Dame, die auch rückwärts zieht und schlägt. Sie gewinnen, wenn der Gegner keinen Zug mehr hat. Die dritte Wiederholung oder eine lange Folge ohne Schlag und Steinzug ist remis.',
      es: 'El peón que llega a la última fila se hace dama, que también mueve y captura hacia atrás. Ganas cuando el rival no puede mover. La tercera repetición, o muchas jugadas sin captura ni avance de peón, son tablas.',
      fr: 'Un pion qui atteint la dernière rangée devient une dame, qui avance et prend aussi en arrière. Vous gagnez quand l’adversaire n’a plus de coup. Une troisième répétition, ou une longue suite sans prise ni coup de pion, fait nulle.',
      ja: '最奥の列に着いた駒はキングになり、後ろにも動いて取れます。相手が動けなくなれば勝ちです。同一局面が3回現れるか、駒取りも通常の駒の移動もない手が長く続くと引き分けです。',
      tr: 'Son sıraya ulaşan taş dama olur; dama geriye de gider ve alır. Rakibin hamlesi kalmayınca kazanırsınız. Üçüncü tekrar ya da taş almadan ve düz taş oynamadan geçen uzun bir dizi beraberliktir.',
    },
    position: 'B:W30:BK18',
    arrows: '18-14,18-15,18-22,18-23',
  },
] satisfies HelpSection[];
