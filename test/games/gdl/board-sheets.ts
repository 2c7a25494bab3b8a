// Small rulesheets, each for one way of drawing a board.
const facts = (name, rows) => rows.map((row) => `(${name} ${row})`).join(' ');
const counter = (last) => `(init (step 0))
  ${facts(
    'succ',
    Array.from({ length: last }, (_, at) => `${at} ${at + 1}`),
  )}
  (<= (next (step ?b)) (true (step ?a)) (succ ?a ?b)) (<= terminal (true (step ${last})))`;

const inTurn = (roles) => `${facts('role', roles)} (init (turn ${roles[0]}))
  ${facts(
    'follows',
    roles.map((role, at) => `${role} ${roles[(at + 1) % roles.length]}`),
  )}
  (<= (next (turn ?b)) (true (turn ?a)) (follows ?a ?b))
  (<= (legal ?r noop) (role ?r) (not (true (turn ?r))))
  (<= (goal ?r 50) (role ?r))`;

export const TOWER = `(role monk) ${counter(30)} (goal monk 0)
  (init (on small middle)) (init (on middle large)) (init (on large west))
  (init (free small)) (init (free centre)) (init (free east))
  (fits small middle) (fits small large) (fits middle large)
  (<= (fits ?d ?p) (disc ?d) (post ?p))
  ${facts('disc', ['small', 'middle', 'large'])} ${facts('post', ['west', 'centre', 'east'])}
  (<= (legal monk (put ?a ?b)) (true (free ?a)) (true (free ?b)) (fits ?a ?b))
  (<= (lifted ?a) (does monk (put ?a ?b))) (<= (covered ?b) (does monk (put ?a ?b)))
  (<= (next (on ?a ?b)) (does monk (put ?a ?b)))
  (<= (next (on ?a ?b)) (true (on ?a ?b)) (not (lifted ?a)))
  (<= (next (free ?b)) (true (on ?a ?b)) (lifted ?a))
  (<= (next (free ?b)) (true (free ?b)) (not (covered ?b)))`;

/** Three players put stones on a triangle of ten hexagons, which have names and no coordinates. */
export const TRIANGLE = `${inTurn(['red', 'green', 'blue'])} ${counter(9)}
  ${facts('field', [...'abcdefghij'])}
  ${facts(
    'edge',
    'ab ac bc bd be ce cf de ef dg dh eh ei fi fj gh hi ij'
      .split(' ')
      .map((pair) => [...pair].join(' ')),
  )}
  (<= (near ?a ?b) (or (edge ?a ?b) (edge ?b ?a)))
  (<= (taken ?f) (true (stone ?f ?r)))
  (<= (legal ?r (put ?f)) (true (turn ?r)) (field ?f) (not (taken ?f)))
  (<= (next (stone ?f ?r)) (or (true (stone ?f ?r)) (does ?r (put ?f))))`;

/** Pieces walk a step at a time. The facts remember where a piece has left its first field. */
export const WALKERS = `${inTurn(['white', 'black'])} ${counter(20)}
  ${facts('side', ['1 2', '2 3', '3 4'])} ${facts('line', [1, 2, 3, 4])}
  (<= (near ?a ?b) (or (side ?a ?b) (side ?b ?a))) (<= (near ?a ?a) (line ?a))
  (owns white wk) (owns white wq) (owns black bk) (owns black bq)
  ${['1 1 wk', '4 1 wq', '1 4 bk', '4 4 bq'].map((piece) => `(init (cell ${piece})) (home ${piece})`).join(' ')}
  (<= (taken ?x ?y) (true (cell ?x ?y ?p)))
  (<= (legal ?r (go ?p ?u ?v ?x ?y)) (true (turn ?r)) (owns ?r ?p) (true (cell ?u ?v ?p))
    (near ?u ?x) (near ?v ?y) (not (taken ?x ?y)))
  (<= (moves ?p) (does ?r (go ?p ?u ?v ?x ?y)))
  (<= (next (cell ?x ?y ?p)) (does ?r (go ?p ?u ?v ?x ?y)))
  (<= (next (cell ?x ?y ?p)) (true (cell ?x ?y ?p)) (not (moves ?p)))
  (<= (next (has_left ?p ?x ?y)) (home ?x ?y ?p) (or (moves ?p) (true (has_left ?p ?x ?y))))`;
