// Plays the action whose random games end best. This is the form of today's course: no match id,
// and one move at a time, by the role in control.
var role, rules, state, thinkingMs;

function start(myRole, myRules, startclock, playclock) {
  role = myRole;
  rules = myRules;
  state = findinits(rules);
  thinkingMs = Math.min(1000, playclock * 500);
  return 'ready';
}

function play(move) {
  if (move !== nil) state = simulate(move, state, rules);
  if (findcontrol(state, rules) !== role) return false;
  const actions = findlegals(state, rules);
  const totals = actions.map(() => 0);
  const deadline = Date.now() + thinkingMs;
  while (actions.length > 1 && Date.now() < deadline) {
    actions.forEach((action, at) => (totals[at] += playOut(simulate(action, state, rules))));
  }
  return actions[totals.indexOf(Math.max(...totals))];
}

function playOut(from) {
  while (!findterminalp(from, rules)) {
    const actions = findlegals(from, rules);
    from = simulate(actions[Math.floor(Math.random() * actions.length)], from, rules);
  }
  return findreward(role, from, rules);
}
