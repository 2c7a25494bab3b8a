// Pig for three: roll to add to the pot, or hold to bank it. A 1 loses the pot. 30 points win.
const ROLES = ['red', 'blue', 'green'];
const GOAL = 30;

const passOn = (state) => ({ ...state, pot: 0, turn: (state.turn + 1) % ROLES.length });

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const STYLE = `
  .pig { display: grid; gap: 0.8rem; padding: 1.2rem; border-radius: 10px; background: var(--raised); }
  .pig div { display: grid; grid-template-columns: 5.5rem 1fr; align-items: center; text-transform: capitalize; }
  .pig .bar { height: 1rem; border-radius: 1rem; }
  .pig p { display: flex; justify-content: center; align-items: center; gap: 1rem; margin: 0; }
  .pig .face { font-size: 5rem; line-height: 1; }
  .pig button { min-width: 6rem; min-height: 2.75rem; font: inherit; text-transform: capitalize; }`;

export default {
  id: 'pig',
  roles: ROLES,
  draws: false,
  help: [{ text: 'Roll to add to the pot, or hold to bank it. A 1 loses the pot. 30 points win.' }],
  initial: () => ({ banked: [0, 0, 0], turn: 0, pot: 0, face: 1, rolling: false }),
  legal({ turn, pot, rolling }, role) {
    if (rolling || role !== ROLES[turn]) return [];
    return pot > 0 ? ['roll', 'hold'] : ['roll'];
  },
  chance: ({ rolling }) => (rolling ? { 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1 } : undefined),
  next(state, action) {
    const { banked, turn, pot } = state;
    if (action === 'roll') return { ...state, rolling: true };
    if (action === 'hold')
      return passOn({ ...state, banked: banked.with(turn, banked[turn] + pot) });
    const rolled = { ...state, face: Number(action), pot: pot + Number(action), rolling: false };
    return action === '1' ? passOn(rolled) : rolled;
  },
  scores({ banked }) {
    if (Math.max(...banked) < GOAL) return undefined;
    return Object.fromEntries(ROLES.map((role, seat) => [role, Number(banked[seat] >= GOAL)]));
  },

  draw({ banked, pot, face }, { legal, act }) {
    const bars = ROLES.map((role, seat) => {
      const bar = element('span', { className: 'bar' });
      const share = (100 * banked[seat]) / GOAL;
      bar.style.background = `linear-gradient(90deg, var(--seat-${seat}) ${share}%, var(--line) 0)`;
      return element('div', {}, `${role} ${banked[seat]}`, bar);
    });
    const buttons = ['roll', 'hold'].map((action) => {
      const disabled = !legal.includes(action);
      return element(
        'button',
        { disabled, tabIndex: disabled ? -1 : 0, onclick: () => act(action) },
        action,
      );
    });
    const die = element('span', { className: 'face', ariaHidden: true }, '⚀⚁⚂⚃⚄⚅'[face - 1]);
    return element(
      'div',
      { className: 'pig' },
      element('style', {}, STYLE),
      ...bars,
      element('p', {}, die, `Pot: ${pot}`),
      element('p', {}, ...buttons),
    );
  },
};
