/** Both pick at once, three times. */
export const pennies = {
  id: 'pennies',
  roles: ['even', 'odd'],
  initial: () => ({ even: 0, odd: 0 }),
  legal: () => ['heads', 'tails'],
  next: (state, a, b) =>
    a === b ? { ...state, even: state.even + 1 } : { ...state, odd: state.odd + 1 },
  scores: (state) => (state.even + state.odd === 3 ? state : undefined),
};

/** Three roles take turns to keep or swap a die, until someone has ten. */
export const race = {
  id: 'race',
  roles: ['ann', 'bo', 'cy'],
  initial: () => ({ totals: [0, 0, 0], seat: 0, die: 0 }),
  chance: ({ die }) => (die ? undefined : { 1: 1, 2: 1, 3: 2 }),
  legal({ seat, die }, role) {
    if (role !== race.roles[seat]) return [];
    return die === 3 ? ['keep'] : ['keep', 'swap'];
  },
  next({ totals, seat, die }, action) {
    if (!die) return { totals, seat, die: Number(action) };
    const gain = action === 'keep' ? die : 3 - die;
    return { totals: totals.with(seat, totals[seat] + gain), seat: (seat + 1) % 3, die: 0 };
  },
  scores: ({ totals: [ann, bo, cy] }) =>
    Math.max(ann, bo, cy) >= 10 ? { ann, bo, cy } : undefined,
};
