// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'Take turns to pick an empty field. Its tile is worth the sum of your tiles around it, less the other side’s. Red begins.',
      de: 'Wählen Sie abwechselnd ein freies Feld. Sein Stein ist die Summe Ihrer angrenzenden Steine wert, abzüglich der gegnerischen. Rot beginnt.',
      es: 'Por turnos, elige una casilla vacía. Su ficha vale la suma de tus fichas vecinas, menos las del rival. Empiezan las rojas.',
      fr: 'Choisissez à tour de rôle une case vide. Sa tuile vaut la somme de vos tuiles voisines, moins celles de l’adversaire. Rouge commence.',
      ja: '交互に空いたマスを選びます。そのタイルの値は、周りの自分のタイルの合計から相手の分を引いたものです。赤が先手です。',
      tr: 'Sırayla boş bir kare seçin. Oradaki taşın değeri, çevresindeki taşlarınızın toplamından rakibinkiler çıkarılarak bulunur. Kırmızı başlar.',
    },
    position: 'b1 e6 a2 f5 b2 e5',
    arrows: 'c2',
  },
  {
    text: {
      en: 'If that comes to more than zero, the tile is yours; if not, it goes to the other side. When the board is full, the higher total wins.',
      de: 'Ergibt das mehr als null, gehört der Stein Ihnen, sonst dem Gegner. Ist das Brett voll, gewinnt die höhere Summe.',
      es: 'Si da más de cero, la ficha es tuya; si no, es del rival. Con el tablero lleno, gana el total más alto.',
      fr: 'Si cela fait plus de zéro, la tuile est à vous ; sinon, elle va à l’adversaire. Le plateau plein, le plus haut total gagne.',
      ja: '結果が0より大きければ自分のタイル、そうでなければ相手のタイルになります。盤が埋まったとき、合計の大きい方が勝ちです。',
      tr: 'Sonuç sıfırdan büyükse taş sizin, değilse rakibin olur. Tahta dolunca toplamı yüksek olan kazanır.',
    },
  },
] satisfies HelpSection[];
