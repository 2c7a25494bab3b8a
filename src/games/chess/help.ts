// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'White begins. A rook moves along ranks and files, a bishop along diagonals, and the queen along both. The king moves one square. A knight jumps two squares one way and one aside. A piece captures by taking the other’s place.',
      de: 'Weiß beginnt. Der Turm zieht auf Reihen und Linien, der Läufer auf Diagonalen, die Dame auf beiden. Der König zieht ein Feld. Der Springer springt zwei Felder gerade und eines zur Seite. Eine Figur schlägt, indem sie den Platz der anderen einnimmt.',
      es: 'Empiezan las blancas. La torre va por filas y columnas, el alfil por diagonales y la dama por ambas. El rey avanza una casilla. El caballo salta dos casillas en línea y una de lado. Una pieza captura ocupando el lugar de la otra.',
      fr: 'Les Blancs commencent. La tour suit les rangées et les colonnes, le fou les diagonales, la dame les deux. Le roi avance d’une case. Le cavalier saute de deux cases, puis d’une sur le côté. Une pièce prend en occupant la place de l’autre.',
      ja: '白が先手です。ルークは縦横、ビショップは斜め、クイーンはその両方に進みます。キングは1マス動きます。ナイトは2マス進んで横に1マスの位置へ跳びます。相手の駒のマスに入るとその駒を取れます。',
      tr: 'Beyaz başlar. Kale yatay ve dikey, fil çapraz, vezir her iki şekilde gider. Şah bir kare gider. At iki kare düz, bir kare yana atlar. Bir taş, diğerinin yerine geçerek onu alır.',
    },
    position: '4k3/8/8/8/3N4/8/7P/4K3 w - - 0 1',
    arrows: 'Nb3,Nb5,Nc6,Ne6,Nf5,Nf3,Ne2,Nc2',
  },
  {
    text: {
      en: 'A pawn moves one square forward, or two from its start, and captures one square forward on a slant. A pawn that has just moved two may be captured as if it had moved one. On the far rank it becomes a queen, rook, bishop or knight.',
      de: 'Ein Bauer zieht ein Feld vor, vom Start aus auch zwei, und schlägt ein Feld schräg nach vorn. Nach einem Doppelschritt darf er sofort geschlagen werden, als wäre er nur ein Feld gezogen. Auf der letzten Reihe wird er zu Dame, Turm, Läufer oder Springer.',
      es: 'El peón avanza una casilla, o dos desde su inicio, y captura una casilla en diagonal hacia delante. Si acaba de avanzar dos, puede ser capturado como si hubiera avanzado una. En la última fila se convierte en dama, torre, alfil o caballo.',
      fr: 'Un pion avance d’une case, ou de deux à son départ, et prend d’une case en diagonale. S’il vient d’avancer de deux, il peut être pris comme s’il n’avait avancé que d’une. Sur la dernière rangée, il devient dame, tour, fou ou cavalier.',
      ja: 'ポーンは前に1マス、初期位置からは2マス進め、斜め前の駒を取ります。2マス進んだ直後のポーンは、1マスだけ進んだものとして取れます。最奥の段ではクイーン、ルーク、ビショップ、ナイトのいずれかになります。',
      tr: 'Piyon bir kare, başlangıçta iki kare ilerler ve bir kare çapraz ileriden alır. İki kare gitmiş piyon hemen ardından, bir kare gitmiş gibi alınabilir. Son sırada vezir, kale, fil ya da at olur.',
    },
  },
  {
    text: {
      en: 'To castle, move the king two squares towards a rook. Neither may have moved, the way must be free, and the king may not start, pass or land under attack.',
      de: 'Zur Rochade zieht der König zwei Felder auf einen Turm zu. Beide dürfen noch nicht gezogen haben, der Weg muss frei sein, und der König darf weder vorher noch unterwegs noch danach angegriffen sein.',
      es: 'Para enrocar, mueve el rey dos casillas hacia una torre. Ninguno debe haberse movido, el camino debe estar libre y el rey no puede salir de una casilla atacada, cruzarla ni acabar en ella.',
      fr: 'Pour roquer, avancez le roi de deux cases vers une tour. Aucun des deux ne doit avoir bougé, la voie doit être libre, et le roi ne doit être attaqué ni au départ, ni en chemin, ni à l’arrivée.',
      ja: 'キャスリングはキングをルークの方へ2マス動かします。どちらも動いておらず、間が空いていて、キングの出発・通過・到着のマスが攻撃されていないことが条件です。',
      tr: 'Rok için şahı bir kaleye doğru iki kare oynatın. İkisi de oynamamış, yol açık olmalı; şahın çıktığı, geçtiği ve vardığı kare tehdit altında olmamalıdır.',
    },
  },
  {
    text: {
      en: 'An attacked king is in check, and must get out of it. If it cannot, that is checkmate, and the game is lost. It is a draw when a side has no move and is not in check, on a third repetition, and after fifty moves without a capture or a pawn’s move.',
      de: 'Ein angegriffener König steht im Schach und muss heraus. Geht das nicht, ist er matt und die Partie verloren. Remis ist, wenn eine Seite ohne Schach keinen Zug hat, bei der dritten Wiederholung und nach fünfzig Zügen ohne Schlag und Bauernzug.',
      es: 'Un rey atacado está en jaque y debe librarse. Si no puede, es jaque mate y pierde. Son tablas si un bando no puede mover sin estar en jaque, con la tercera repetición y tras cincuenta jugadas sin captura ni avance de peón.',
      fr: 'Un roi attaqué est en échec et doit en sortir. S’il ne le peut pas, il est mat et la partie est perdue. C’est nul quand un camp n’a aucun coup sans être en échec, à la troisième répétition, et après cinquante coups sans prise ni coup de pion.',
      ja: '攻撃されたキングはチェックされており、逃れなければなりません。逃れられなければチェックメイトで負けです。チェックされずに指す手がないとき、同一局面が3回現れたとき、駒取りもポーンの移動もなく50手続いたときは引き分けです。',
      tr: 'Tehdit edilen şah kurtulmak zorundadır. Kurtulamazsa mat olur ve oyun kaybedilir. Şah çekilmemişken hamle kalmaması, üçüncü tekrar ve taş almadan, piyon sürmeden geçen elli hamle beraberliktir.',
    },
    position: '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1',
    arrows: 'Rd8#',
  },
] satisfies HelpSection[];
