// Drives the element with seeded clicks, double clicks, keys and attribute changes, and holds it
// to a model of what a visitor may expect after each.
import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
// Loaded now, so that a question never comes up after the screen has seemed to settle.
import '../../src/element/session/confirm.js';
import { loadMatch } from '../../src/engine.js';
import { pick, seededRandom } from '../../src/match/random.js';
import { all, button, find, keys, middleOf, mount, nextTick, status, until } from './board.js';

const STEPS = 110;
const KEYS = ['Enter', 'Escape', 'Backspace', 'ArrowLeft', 'ArrowRight', 'Home', 'End', 'Tab', '3'];
const FLAGS = ['tutor', 'editor', 'quiz', 'readonly'];
/** These leave the page, or take long, and have tests of their own. */
const LEFT_ALONE = /^(Save|Copy|Open a file|Full screen|Autoplay|Play$)/;
/** A draft's buttons and the editor's may be pressed to no effect on purpose. */
const MAY_REPEAT = '[aria-pressed="true"], [aria-current="true"], .editor *';
const GIVES_UP = ['New match', 'Give it up'];

const labelOf = (control) => control.textContent.replace(/\s+/g, ' ').trim();
const isBusy = (board) =>
  find(board, 'progress, [data-shielded]') || /thinking|finishing/i.test(status(board) ?? '');

/** The screen has stopped changing, and nobody is thinking. */
async function settle(board) {
  for (let [last, same] = ['', 0]; same < 4;) {
    await until(() => !isBusy(board));
    await board.ready.catch(() => {});
    await nextTick();
    const now = board.shadowRoot.innerHTML;
    [last, same] = [now, now === last ? same + 1 : 0];
  }
}

async function observe(board) {
  const whole = await loadMatch(await board.save(), { dice: 'manual' });
  // New game may have seated the visitor on the other side.
  const [choices = '{}'] = Object.values(localStorage);
  const role = whole.roles[(JSON.parse(choices).shift ?? 0) % 2];
  return {
    role,
    match: board.match,
    log: whole.log.map((entry) => ({ ...entry, variations: undefined })),
    isBegun: !whole.outcome && whole.canUndo([role]),
    screen: board.shadowRoot.innerHTML,
    openings: board.fired.load.length + board.fired.event.filter(({ index }) => !index).length,
    isAsking: Boolean(find(board, '[role="alertdialog"]')),
    isEditing: Boolean(find(board, '.panel.editor, .exploring')),
  };
}

/** Something on screen leads on, unless the attributes ask for a still picture. */
function leadsOn(board) {
  const onward =
    '.stop, .target, .stage button, .prompt button:enabled, .transport :enabled, .panel .tool';
  return board.readonly || board.quiz || find(board, onward) || button(board, 'Moves');
}

function gestures(board, random) {
  const controls = all(board, 'button:enabled').filter((it) => !LEFT_ALONE.test(labelOf(it)));
  const fields = all(board, '.stop, .target');
  const press = (targets, times) => async () => {
    const target = pick(targets, random);
    const [label, mayRepeat] = [labelOf(target), target.matches(`${MAY_REPEAT}, :not(button)`)];
    target.scrollIntoView({ block: 'nearest' });
    const position = middleOf(target);
    const clicks = [];
    const note = ({ timeStamp }) => clicks.push(timeStamp);
    // The browser may take it for the second half of a double click, with the gesture before.
    let isSecond = false;
    addEventListener('mousedown', ({ detail }) => (isSecond = detail > 1), {
      capture: true,
      once: true,
    });
    addEventListener('pointerdown', note, true);
    for (let count = 0; count < times; count++) await sendMouse({ type: 'click', position });
    removeEventListener('pointerdown', note, true);
    // A slow machine may turn a double click into two single ones.
    const isOne = clicks.at(-1) - clicks[0] < 350 && target.matches('button');
    return { label, times, mustChange: times === 1 && !mayRepeat && !isSecond, isOne };
  };
  const toggle = async () => {
    const set = FLAGS.filter((name) => board[name]);
    const name = pick(set.length > 0 ? set : FLAGS, random);
    board[name] = !board[name];
    return { label: `${name}=${board[name]}`, isOne: true };
  };
  const key = async () => {
    if (!board.shadowRoot.activeElement) board.focus();
    const [name, { activeElement }] = [pick(KEYS, random), board.shadowRoot];
    const label =
      name === 'Enter' && activeElement.matches('button') ? labelOf(activeElement) : name;
    if (!LEFT_ALONE.test(label)) await keys(name);
    return { label, isOne: true };
  };
  const paste = async () => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:3:10');
    if (board.game === 'backgammon')
      board.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    return { label: 'paste', isOne: true };
  };
  const onward = controls.filter((it) => it.matches('.primary'));
  const weighted = [
    [fields.length && 9, press(fields, 1)],
    [fields.length && 1, press(fields, 2)],
    [onward.length && 5, press(onward, 1)],
    [controls.length && 6, press(controls, 1)],
    [controls.length && 3, press(controls, 2)],
    [3, key],
    [board.readonly || board.quiz ? 6 : 1, toggle],
    [1, paste],
  ];
  return weighted.flatMap(([weight, gesture]) => Array(weight).fill(gesture));
}

function check(before, after, { label, times, mustChange, isOne }) {
  if (mustChange) expect(after.screen, 'a control does something').not.to.equal(before.screen);
  if (!isOne && times === 2) return;
  if (after.openings > before.openings) {
    if (before.isBegun)
      expect(
        before.isAsking && GIVES_UP.includes(label),
        'a match is lost only on request',
      ).to.equal(true);
    return;
  }
  expect(after.log.slice(0, before.log.length), 'the log only grows').to.eql(before.log);
  const [first] = after.log.slice(before.log.length);
  if (before.isEditing && after.isEditing)
    expect(first, 'nothing acts under the editor').to.equal(undefined);
  if (before.isAsking && !label)
    expect(first, 'nor does the board under a question').to.equal(undefined);
  if (first?.action?.startsWith('resign'))
    expect(before.isAsking, 'resigning is asked').to.equal(true);
  else if (first?.action?.endsWith(' draw')) expect(label).to.match(/draw|Accept|Decline/);
  else if (first?.role === before.role && before.match.legal(first.role).length > 1)
    expect(before.match.legal(first.role), 'an action answers the step on screen').to.include(
      first.action,
    );
}

describe('under random use', () => {
  for (const [seed, attributes] of [
    [1, { 'match-length': 3 }],
    [2, { 'match-length': 3, style: 'width: 360px' }],
    [3, { game: 'tic-tac-toe', style: 'width: 360px' }],
  ]) {
    it(`the element keeps its promises, with seed ${seed}`, async () => {
      const random = seededRandom(seed);
      const board = await mount({ ...attributes, seed, players: 'human legal' });
      const done = [];
      for (let step = 0; step < STEPS; step++) {
        await settle(board);
        const before = await observe(board);
        const gesture = await pick(gestures(board, random), random)();
        done.push(gesture.label + (gesture.times === 2 ? ' twice' : ''));
        try {
          if (gesture.mustChange) await until(() => board.shadowRoot.innerHTML !== before.screen);
          await settle(board);
          check(before, await observe(board), gesture);
          await until(() => leadsOn(board));
          expect(board.shadowRoot.textContent).not.to.contain('undefined');
          const faults = board.fired.error.filter(({ message }) => !/position|XGID/.test(message));
          expect(faults).to.eql([]);
        } catch (error) {
          throw new Error(`${error.message.slice(0, 300)} after ${done.slice(-12).join(', ')}`, {
            cause: error,
          });
        }
      }
    }).timeout(400_000);
  }
});
