import { BERTHS, FIELDS, FLEET, HIT, isSunk, MISS, NAMES, ROLES, SIZE, WATER } from './sea.js';

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function drawSea({ ships, marks }, seat, { legal, act, lastAction, arrows }, way) {
  const actionAt = (field) => (way ? `${NAMES[field]} ${way()}` : NAMES[field]);
  const fields = FIELDS.map((field) => {
    const isShip = ships.some((ship) => ship?.includes(field));
    const kind = { [HIT]: 'hit', [MISS]: 'miss', [WATER]: '' }[marks[field]];
    const isLast = lastAction?.action === NAMES[field] && lastAction.role !== ROLES[seat];
    const isHinted =
      legal.length > 0 && arrows.some(({ action }) => action.split(' ')[0] === NAMES[field]);
    const preview = (on) => {
      const berth =
        on &&
        way &&
        legal.includes(actionAt(field)) &&
        BERTHS[ships.length].find(({ action }) => action === actionAt(field));
      fields.forEach((button, at) =>
        button.classList.toggle('berth', Boolean(berth && berth.fields.includes(at))),
      );
    };
    return element('button', {
      className: `${kind} ${isLast ? 'last' : ''} ${isHinted ? 'hinted' : ''}`,
      ariaLabel: [NAMES[field], isShip && 'ship', kind].filter(Boolean).join(', '),
      textContent: field < SIZE || field % SIZE === 0 ? NAMES[field] : '',
      disabled: legal.length === 0,
      tabIndex: legal.length > 0 && field === cursor ? 0 : -1,
      onclick: () => legal.includes(actionAt((cursor = field))) && act(actionAt(field)),
      onpointerenter: () => preview(true),
      onpointerleave: () => preview(false),
      onfocus: ({ target }) => preview(target.matches(':focus-visible')),
      onkeydown(event) {
        const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE }[event.key];
        if (step) event.preventDefault();
        fields[field + step]?.focus();
      },
    });
  });
  const hulls = ships.filter(Boolean).map((ship) => {
    const hull = element('span', { className: isSunk(ship, marks) ? 'sunk' : '' });
    const line = (field, more) => `${Math.floor(field / SIZE) + more} / ${(field % SIZE) + more}`;
    hull.style.gridArea = `${line(ship[0], 1)} / ${line(ship.at(-1), 2)}`;
    return hull;
  });
  const sea = element(
    'div',
    { className: 'sea', role: 'group', ariaLabel: `${ROLES[seat]}’s sea` },
    ...hulls,
    ...fields,
  );
  sea.style.setProperty('--owner', `var(--seat-${seat})`);
  return sea;
}

// What the person last chose outlives one drawing.
let [cursor, direction] = [0, 'across'];

export function drawSeas(state, turn) {
  const { seas } = state;
  const own = Math.max(ROLES.indexOf(turn.viewer), 0);
  const left = FLEET.slice(seas[own].ships.length);
  const large = left.length > 0 ? own : 1 - own;
  const turner = element('button', {
    textContent: `Length ${left[0]}, ${direction} ↻`,
    onclick() {
      direction = direction === 'across' ? 'down' : 'across';
      turner.textContent = `Length ${left[0]}, ${direction} ↻`;
    },
  });
  const afloat = (seat) =>
    FLEET.filter(
      (_, at) => !seas[seat].ships[at] || !isSunk(seas[seat].ships[at], seas[seat].marks),
    );
  const report = (seat) =>
    element(
      'p',
      {},
      element('b', {}, ROLES[seat]),
      ` afloat: ${afloat(seat).join('\u00a0') || 'none'}`,
    );
  const notes =
    left.length > 0 && turn.role
      ? [element('p', {}, 'Choose the top left end of your next ship.'), turner]
      : [report(1 - own), report(own)];
  return element(
    'div',
    { className: 'battleship' },
    element('style', {}, STYLE),
    drawSea(seas[large], large, turn, left.length > 0 && (() => direction)),
    element(
      'aside',
      {},
      drawSea(seas[1 - large], 1 - large, { ...turn, legal: [] }),
      element('div', {}, ...notes),
    ),
  );
}

const STYLE = `
  .table:has(.battleship) { --seat-0: #2f6fd0; --seat-1: #d2453a; }
  .battleship { display: grid; grid-template-columns: 100%; gap: 0.7em; }
  .battleship aside { display: grid; grid-template-columns: 36% 1fr; gap: 1em; align-items: center; }
  @container (min-width: 420px) {
    .battleship { grid-template-columns: 2fr 1fr; align-items: start; }
    .battleship aside { grid-template-columns: 100%; }
  }
  .battleship p { margin: 0 0 0.4em; color: var(--muted); }
  .battleship b { color: var(--text); text-transform: capitalize; }
  .battleship aside div > button:not(.sea *) { min-height: 44px; padding: 0 0.8em; border: 1px solid var(--accent); border-radius: 8px; background: none; color: var(--accent); font: inherit; font-weight: 600; cursor: pointer; }
  .sea { position: relative; display: grid; grid-template: repeat(8, 12.5%) / repeat(8, 12.5%); box-sizing: border-box; inline-size: 100%; aspect-ratio: 1; border: 4px solid var(--owner); border-radius: 10px; background: linear-gradient(160deg, #1d6a96, #123f63); overflow: hidden; direction: ltr; }
  .sea span { position: absolute; inset: min(0.9cqi, 8%); border-radius: 99px; background: linear-gradient(135deg, #d5dbe0, #8895a0); box-shadow: 0 1px 3px #0008; }
  aside .sea span { inset: 1px; }
  .sea span.sunk { background: #3a3336; box-shadow: 0 0 0 1px #fff6; }
  .sea button { position: relative; min-width: 0; min-height: 0; padding: 0; border: 0; border-radius: 0; background: none; box-shadow: inset 0 0 0 0.5px #fff3; }
  .sea button { display: flex; padding: 1px 3px; color: #fff9; font: 10px/1.2 system-ui, sans-serif; }
  aside .sea button { font-size: 0; }
  .sea button:enabled:not(.hit, .miss) { cursor: crosshair; }
  .sea button:enabled:hover, .sea .berth { background: #fff4; }
  .sea .miss { background: radial-gradient(closest-side, #cfe8f7 22%, transparent 27%); }
  .sea .hit { background: radial-gradient(closest-side, #ffe08a 16%, #f0532d 42%, #f0532d 54%, transparent 60%); }
  .sea .last { box-shadow: inset 0 0 0 2px var(--highlight); }
  .sea .hinted { box-shadow: inset 0 0 0 3px var(--arrow); }
  .sea button:focus-visible { outline: 3px solid #fff; outline-offset: -3px; }`;
