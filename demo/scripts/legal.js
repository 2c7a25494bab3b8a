// Plays its first legal action. This is the form of Stanford's course for classic GDL.
var role, rules, roles, state;

function start(id, myRole, myRules) {
  role = myRole;
  rules = myRules;
  roles = findroles(rules);
  state = findinits(rules);
  return 'ready';
}

function play(id, move) {
  if (move !== 'nil') state = findnexts(roles, move, state, rules);
  return findlegalx(role, state, rules);
}
