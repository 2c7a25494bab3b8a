// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'Take turns to mark an empty square. X begins.',
      de: 'Setzen Sie abwechselnd ein Zeichen auf ein freies Feld. X beginnt.',
      es: 'Por turnos, marca una casilla vacía. Empieza X.',
      fr: 'Marquez à tour de rôle une case vide. X commence.',
      ja: '交互に空いたマスへ印を付けます。Xが先手です。',
      tr: 'Sırayla boş bir kareyi işaretleyin. X başlar.',
    },
  },
  {
    text: {
      en: 'Three of your marks in a row, a column or a diagonal win. If the board fills first, it is a draw.',
      de: 'Drei eigene Zeichen in einer Reihe, Spalte oder Diagonale gewinnen. Ist das Brett vorher voll, endet die Partie remis.',
      es: 'Tres marcas tuyas en fila, columna o diagonal ganan. Si antes se llena el tablero, son tablas.',
      fr: 'Trois de vos marques en ligne, en colonne ou en diagonale gagnent. Si la grille se remplit avant, la partie est nulle.',
      ja: '縦・横・斜めのいずれかに3つ並べると勝ちです。その前に盤が埋まれば引き分けです。',
      tr: 'Yatay, dikey ya da çapraz üç işaret kazanır. Tahta daha önce dolarsa oyun berabere biter.',
    },
    position: 'xo./.xo/..x',
  },
] satisfies HelpSection[];
