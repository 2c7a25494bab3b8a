import { unsafeCSS } from 'lit';

/** For each colour that a role may be named after: its pieces, and the letters on them. */
export const COLOURS = new Map([
  ['white', ['#f7f3ea', '#27211b']],
  ['black', ['#2b2930', '#fff']],
  ['red', ['#d2453a', '#fff']],
  ['blue', ['#2f6fd0', '#fff']],
  ['green', ['#23854d', '#fff']],
  ['yellow', ['#f0c020', '#27211b']],
  ['orange', ['#ec8420', '#27211b']],
  ['magenta', ['#c03ba0', '#fff']],
  ['teal', ['#14858e', '#fff']],
]);

export const SEATS = 6;

/** Classes that make red red. Unless every role is a colour, the seats keep their usual ones. */
export function colourClasses(roles: readonly string[]): string {
  const names = roles.map((role) => role.toLowerCase());
  const named = names.length <= SEATS && names.every((name) => COLOURS.has(name));
  return named ? names.map((name, seat) => `seat-${seat}-${name}`).join(' ') : '';
}

const rulesFor = (seat: number) =>
  [...COLOURS].map(
    ([name, [body, ink]]) => `.table:has(.seat-${seat}-${name}) {
      --seat-${seat}: var(--board-game-seat-${seat + 1}, ${body});
      --ink-${seat}: ${ink};
    }`,
  );

export const colourStyles = unsafeCSS(
  Array.from({ length: SEATS }, (_, seat) => rulesFor(seat))
    .flat()
    .join(''),
);
