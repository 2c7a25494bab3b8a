// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'Take turns to drop a disc into a column. It falls to the lowest free place. Red begins.',
      de: 'Werfen Sie abwechselnd einen Stein in eine Spalte. Er fällt auf den untersten freien Platz. Rot beginnt.',
      es: 'Por turnos, deja caer una ficha en una columna. Cae al hueco libre más bajo. Empiezan las rojas.',
      fr: 'Lâchez à tour de rôle un pion dans une colonne. Il tombe à la plus basse place libre. Rouge commence.',
      ja: '交互に列へコマを落とします。コマは一番下の空きまで落ちます。赤が先手です。',
      tr: 'Sırayla bir sütuna pul bırakın. Pul en alttaki boş yere düşer. Kırmızı başlar.',
    },
    position: '443',
    arrows: '5',
  },
  {
    text: {
      en: 'Four of your discs in a line win: across, up or on a slant. If the board fills first, it is a draw.',
      de: 'Vier eigene Steine in einer Linie gewinnen: waagerecht, senkrecht oder schräg. Ist das Brett vorher voll, endet die Partie remis.',
      es: 'Cuatro fichas tuyas en línea ganan: en horizontal, vertical o diagonal. Si antes se llena el tablero, son tablas.',
      fr: 'Quatre de vos pions alignés gagnent : à l’horizontale, à la verticale ou en biais. Si la grille se remplit avant, la partie est nulle.',
      ja: '縦・横・斜めに4つ並べると勝ちです。その前に盤が埋まれば引き分けです。',
      tr: 'Yatay, dikey ya da çapraz dört pul kazanır. Tahta daha önce dolarsa oyun berabere biter.',
    },
    position: '23344545575',
  },
] satisfies HelpSection[];
