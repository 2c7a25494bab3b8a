import { makePlay, PASS } from '../../../games/backgammon/notation.js';
import { stake } from '../../../games/backgammon/rules.js';
import { ROLES, type BackgammonState } from '../../../games/backgammon/state.js';
import type { Text } from '../../text/text.js';
import type { Choice, Frame, Prompt } from '../view.js';
import type { Draft } from './draft.js';

type Answer = 'roll' | 'double' | 'take' | 'drop' | 'beaver' | 'raccoon' | 'accept' | 'reject';

/** What the side on turn is asked, apart from the checkers. */
export function turnPrompt(frame: Frame<BackgammonState>, text: Text): Prompt | undefined {
  const { actor, snapshot } = frame;
  const { phase, cube } = snapshot.state;
  if (!('side' in phase) || !(actor || frame.readonly)) return undefined;
  const name = frame.nameOf(ROLES[phase.side]);
  const offer = (...answers: Answer[]): Choice[] =>
    (actor ? answers : []).map((answer) => ({
      label: text(answer),
      primary: answer === 'roll',
      run: () => frame.act(answer),
    }));

  switch (phase.kind) {
    case 'moving':
      return { text: text('playRoll', { name, dice: phase.dice.join('-') }) };
    case 'doubled': {
      const raiser = phase.raises === 1 ? frame.nameOf(ROLES[1 - phase.side]) : name;
      const words = (['askTake', 'beavers', 'raccoons'] as const)[phase.raises ?? 0];
      const question = text(words, { name: raiser, cube: cube.value * 2, count: cube.value });
      const answers = (actor ? snapshot.legal(actor) : []) as Answer[];
      return { text: question, dialog: Boolean(actor), choices: offer(...answers) };
    }
    case 'resigned': {
      const count = stake(snapshot.state, phase.multiple);
      const question = text('offersResignation', { name, count });
      return { text: question, dialog: Boolean(actor), choices: offer('accept', 'reject') };
    }
    default:
      return {
        text: text(actor ? 'rollOrDouble' : 'onRoll', { name }),
        choices: offer('double', 'roll'),
      };
  }
}

interface DraftControls {
  takeBack(): void;
  confirm(): void;
  /** Offered until the first checker moves. */
  shortcuts: Choice[];
}

export function draftPrompt(
  draft: Draft,
  name: string,
  text: Text,
  controls: DraftControls,
): Prompt {
  const { action, steps } = draft;
  if (action === PASS) {
    const choices = [{ label: text('pass'), primary: true, run: controls.confirm }];
    return { text: text('passes', { name }), choices };
  }
  const begun = steps.length > 0;
  const takeBack = { label: text('takeBack'), disabled: !begun, run: controls.takeBack };
  return {
    text: begun
      ? (action ?? makePlay(steps))
      : text('playRoll', { name, dice: draft.dice.join('-') }),
    choices: [
      (!begun && controls.shortcuts[0]) || takeBack,
      { label: text('confirm'), primary: true, disabled: !action, run: controls.confirm },
    ],
  };
}

export function heading({ matchLength, crawford, jacoby }: BackgammonState, text: Text): string {
  const words = [matchLength > 0 ? text('matchTo', { count: matchLength }) : text('moneyPlay')];
  if (crawford || jacoby) words.push(text(crawford ? 'crawford' : 'jacoby'));
  return words.join('\n');
}

export function resignations(state: BackgammonState, text: Text) {
  if (['opening', 'resigned', 'over'].includes(state.phase.kind)) return [];
  const labels = { 1: 'resignSingle', 2: 'resignGammon', 3: 'resignBackgammon' } as const;
  return ([1, 2, 3] as const).map((multiple) => ({
    label: text(labels[multiple], { count: stake(state, multiple) }),
    action: `resign ${multiple}`,
  }));
}
