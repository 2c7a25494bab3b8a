import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { CENTRED_CUBE } from '../../../games/backgammon/rules.js';
import {
  ROLES,
  type BackgammonState,
  type Cube,
  type Side,
} from '../../../games/backgammon/state.js';
import type { Text } from '../../text/text.js';

const FACES = [6, 5, 4, 3, 2, 1];
const ROLLS = FACES.flatMap((high) =>
  FACES.filter((low) => low <= high).map((low) => [high, low] as const),
);
const CUBES = [1, 2, 4, 8, 16, 32, 64];

function select(label: string, options: string[], chosen: number, choose: (index: number) => void) {
  const onChange = (event: Event) => choose((event.target as HTMLSelectElement).selectedIndex);
  return html`<label
    >${label}<select @change=${onChange}>
      ${options.map((option, index) => html`<option .selected=${live(index === chosen)}>${option}</option>`)}
    </select></label
  >`;
}

function count(label: string, value: number, set: (value: number) => void) {
  const onChange = (event: Event) =>
    set(Math.max(Math.trunc((event.target as HTMLInputElement).valueAsNumber) || 0, 0));
  return html`<label
    >${label}<input type="number" min="0" .value=${String(value)} @change=${onChange}
  /></label>`;
}

/** The controls for all of a position but its checkers. */
export function editorFields(
  state: BackgammonState,
  text: Text,
  nameOf: (role: string) => string,
  change: (change: Partial<BackgammonState>) => void,
) {
  const { phase, cube, score, matchLength } = state;
  const names = ROLES.map(nameOf);
  const side = 'side' in phase ? phase.side : 0;
  const roll =
    phase.kind === 'moving' ? ROLLS.findIndex((dice) => dice.join() === phase.dice.join()) : -1;
  const turn = (side: Side, roll: number) =>
    change({
      phase: roll < 0 ? { kind: 'rolling', side } : { kind: 'moving', side, dice: ROLLS[roll] },
    });
  const rule = matchLength > 0 ? 'crawford' : 'jacoby';
  // The Crawford game has no cube, so choosing either puts the other away.
  const onRule = (event: Event) => {
    const { checked } = event.target as HTMLInputElement;
    change({ [rule]: checked, ...(checked && rule === 'crawford' && { cube: CENTRED_CUBE }) });
  };
  const turnCube = (cube: Cube) => change({ cube, crawford: state.crawford && cube.value === 1 });
  return [
    select(text('onTurn'), names, side, (index) => turn(index as Side, roll)),
    select(
      text('dice'),
      [text('notRolled'), ...ROLLS.map((dice) => dice.join('-'))],
      roll + 1,
      (index) => turn(side, index - 1),
    ),
    select(text('cube'), CUBES.map(String), CUBES.indexOf(cube.value), (index) =>
      turnCube({ value: CUBES[index], owner: index === 0 ? null : (cube.owner ?? side) }),
    ),
    select(text('cubeOwner'), [text('centred'), ...names], (cube.owner ?? -1) + 1, (index) =>
      turnCube(
        index === 0 ? CENTRED_CUBE : { value: Math.max(cube.value, 2), owner: (index - 1) as Side },
      ),
    ),
    count(`${text('score')}: ${names[0]}`, score[0], (points) =>
      change({ score: [points, score[1]] }),
    ),
    count(`${text('score')}: ${names[1]}`, score[1], (points) =>
      change({ score: [score[0], points] }),
    ),
    count(text('matchLength'), matchLength, (length) =>
      change({ matchLength: length, crawford: false, jacoby: false }),
    ),
    html`<label class="flag"
      ><input type="checkbox" .checked=${live(state[rule])} @change=${onRule} />${text(rule)}</label
    >`,
  ];
}
