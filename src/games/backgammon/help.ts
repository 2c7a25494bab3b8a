// All but the English is machine-written, and not read by a native speaker.
import type { HelpSection } from '../../match/help.js';

export default [
  {
    text: {
      en: 'Race your fifteen checkers round to your home board, points 6 to 1, and bear them off. Each die moves one checker that many points, and a doublet is played four times. You must play as much of the roll as you can.',
      de: 'Bringen Sie Ihre fünfzehn Steine in Ihr Heimfeld, die Punkte 6 bis 1, und würfeln Sie sie aus. Jeder Würfel zieht einen Stein so viele Punkte weit, ein Pasch zählt viermal. Sie müssen so viel vom Wurf ziehen wie möglich.',
      es: 'Lleva tus quince fichas a tu casa, las casillas 6 a 1, y sácalas. Cada dado mueve una ficha ese número de casillas, y un doble se juega cuatro veces. Debes jugar todo lo que puedas de la tirada.',
      fr: 'Amenez vos quinze pions dans votre jan intérieur, les flèches 6 à 1, puis sortez-les. Chaque dé avance un pion d’autant de flèches, et un double se joue quatre fois. Il faut jouer le plus possible du lancer.',
      ja: '15個の駒を自分のインナー（6〜1ポイント）へ運び、上がります。サイコロ1つにつき駒1つをその目だけ進め、ゾロ目は4回使います。出目は使えるだけ使わなければなりません。',
      tr: 'On beş pulunuzu 6’dan 1’e kadar olan kendi bölgenize getirin ve toplayın. Her zar bir pulu o kadar hane ilerletir; çift zar dört kez oynanır. Zarın oynanabilen her kısmını oynamak zorundasınız.',
    },
    position: 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:1:10',
    arrows: '8/5 6/5',
  },
  {
    text: {
      en: 'You cannot land where the other side has two or more. A lone checker there is hit: it goes to the bar, and must enter again before any other of its side moves.',
      de: 'Wo der Gegner zwei oder mehr Steine hat, dürfen Sie nicht landen. Ein einzelner Stein wird geschlagen: Er kommt auf die Bar und muss wieder einsetzen, bevor ein anderer seiner Seite zieht.',
      es: 'No puedes caer donde el rival tiene dos o más. Una ficha sola es golpeada: va a la barra y debe volver a entrar antes de que mueva otra de su bando.',
      fr: 'On ne peut pas s’arrêter là où l’adversaire a deux pions ou plus. Un pion seul est frappé : il va sur la barre, et doit rentrer avant tout autre coup de son camp.',
      ja: '相手の駒が2つ以上ある所には止まれません。1つだけの駒はヒットされてバーに上がり、入り直すまで他の駒は動かせません。',
      tr: 'Rakibin iki ya da daha çok pulu olan haneye gelemezsiniz. Tek pul kırılır: bara çıkar ve o taraf başka pul oynamadan önce yeniden girmelidir.',
    },
    position: 'XGID=-a---aE-C---eE---c-e----B-:0:0:1:31:0:0:0:1:10',
    arrows: '8/5* 6/5',
  },
  {
    text: {
      en: 'Once all your checkers are home, each die bears one off. Whoever is first wins a point: two for a gammon, when the other has none off, and three for a backgammon, when one is also on the bar or in your home.',
      de: 'Sind alle Ihre Steine im Heimfeld, würfelt jeder Würfel einen aus. Wer zuerst fertig ist, gewinnt einen Punkt: zwei für ein Gammon, wenn der Gegner noch keinen Stein draußen hat, und drei für ein Backgammon, wenn zudem einer auf der Bar oder in Ihrem Heimfeld steht.',
      es: 'Con todas tus fichas en casa, cada dado saca una. Quien acaba primero gana un punto: dos por gammon, si el rival no ha sacado ninguna, y tres por backgammon, si además tiene una en la barra o en tu casa.',
      fr: 'Tous vos pions rentrés, chaque dé en sort un. Le premier à finir gagne un point : deux pour un gammon, si l’autre n’en a sorti aucun, et trois pour un backgammon, s’il en a en plus un sur la barre ou dans votre jan.',
      ja: '全部の駒がインナーに入ったら、出目ごとに1つ上がれます。先に上がり切ると1点、相手が1つも上がっていなければギャモンで2点、さらに相手の駒がバーか自分のインナーにあればバックギャモンで3点です。',
      tr: 'Bütün pullarınız bölgenize girince her zar bir pul toplar. Önce bitiren bir puan kazanır; rakip hiç toplamadıysa mars olur ve iki puan, üstelik bir pulu barda ya da sizin bölgenizdeyse üç puan kazanır.',
    },
  },
  {
    text: {
      en: 'Before you roll, you may double the stakes with the cube. The other side drops and loses the game, or takes, and then alone may double next. There is no doubling in the first game after someone comes within a point of the match.',
      de: 'Vor dem Wurf dürfen Sie mit dem Doppler den Einsatz verdoppeln. Der Gegner lehnt ab und verliert die Partie, oder er nimmt an und darf dann allein als Nächster verdoppeln. In der ersten Partie, nachdem jemandem nur noch ein Punkt fehlt, wird nicht verdoppelt.',
      es: 'Antes de tirar puedes doblar la apuesta con el dado de doblar. El rival se retira y pierde la partida, o acepta, y entonces solo él puede volver a doblar. No se dobla en la primera partida después de que alguien quede a un punto de ganar.',
      fr: 'Avant de lancer, vous pouvez doubler l’enjeu avec le videau. L’autre refuse et perd la partie, ou accepte, et lui seul peut alors redoubler. On ne double pas dans la première partie après qu’un joueur arrive à un point du match.',
      ja: '振る前にキューブで得点を2倍にする提案ができます。相手は降りてそのゲームに負けるか、受けて次にダブルする権利を得ます。どちらかがあと1点になった直後のゲームではダブルできません。',
      tr: 'Zar atmadan önce katlama zarıyla puanı ikiye katlayabilirsiniz. Rakip ya çekilip oyunu kaybeder ya da kabul eder; o zaman yeniden katlama hakkı yalnız onundur. Biri maça bir puan kala geldikten sonraki ilk oyunda katlama yapılmaz.',
    },
  },
] satisfies HelpSection[];
