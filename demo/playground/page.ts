import { render } from 'lit';
import type { RulesReport } from '../../src/engine.js';
import { messageOf } from '../../src/match/errors.js';
import { checkSize, textOf } from '../../src/records/text.js';
import { listGames, RULESHEETS } from '../catalogue.js';
import { find, onFile } from '../controls.js';
import { Bench } from './bench.js';
import { Editor } from './editor.js';
import { drawReport, drawSpeed, type Speed } from './reports.js';
import { Trial } from './trial.js';

const DRAFT = 'board-game-playground';
const TYPING_PAUSE_MS = 600;
const EXTENSIONS = { kif: 'kif', infix: 'gdl', operations: 'hrf' };

const examples = find<HTMLSelectElement>('#examples');
const ownRules = new Option('Your rules', '');
const [checker, stopwatch] = [new Bench(), new Bench()];
const trial = new Trial();
let report: RulesReport | undefined;
let pause: number | undefined;

const editor = new Editor(find('#editor'), (typed) => {
  checker.cancel();
  stopwatch.cancel();
  show(undefined);
  if (typed) keepDraft();
  clearTimeout(pause);
  pause = window.setTimeout(check, typed ? TYPING_PAUSE_MS : 0);
});

/** A browser may refuse storage; the editor works without it. */
function storage<Value>(use: (store: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

let draft = storage((store) => store.getItem(DRAFT)) ?? '';

function keepDraft(): void {
  draft = editor.text;
  storage((store) => store.setItem(DRAFT, draft));
  examples.prepend(ownRules);
  ownRules.selected = true;
  history.replaceState(null, '', location.pathname);
}

const failure = (error: unknown): RulesReport => ({
  problems: [{ severity: 'error', line: 1, column: 1, cause: messageOf(error) }],
  playouts: 0,
});

function show(found: RulesReport | undefined): void {
  report = found;
  render(
    drawReport(found, (problem) => editor.goTo(problem)),
    find('#report'),
  );
  showSpeed('How many random games can this browser play in a second?');
}

function showSpeed(speed: Speed | string): void {
  render(drawSpeed(speed, report?.roles && measure), find('#speed'));
}

async function check(): Promise<void> {
  const { text } = editor;
  const found = await checker.run((tasks) => tasks.check(text)).catch(failure);
  show(found);
  editor.mark(found.problems);
  find('.trial').classList.toggle('outdated', !found.roles);
  if (found.roles) trial.open(text, found.roles);
}

async function measure(): Promise<void> {
  showSpeed('Compiling and playing…');
  showSpeed(await stopwatch.run((tasks) => tasks.measure(editor.text)).catch(messageOf));
}

async function openChosen(): Promise<void> {
  const file = examples.value;
  if (!file) return editor.open(draft);
  const text = await (await fetch(`games/${file}`)).text();
  if (examples.value === file) editor.open(text);
}

const complain = (error: unknown) => show(failure(error));

examples.addEventListener('change', () => openChosen().catch(complain));

onFile(async (file) => {
  try {
    checkSize(file.size);
    editor.open(textOf(await file.arrayBuffer()));
    keepDraft();
  } catch (error) {
    complain(error);
  }
});

find('#save').addEventListener('click', () => {
  const href = URL.createObjectURL(new Blob([editor.text]));
  const download = examples.value || `rules.${EXTENSIONS[report?.dialect ?? 'kif']}`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
});

listGames(examples, { Examples: RULESHEETS });
if (draft) examples.prepend(ownRules);
const asked = new URLSearchParams(location.search).get('example');
examples.value = RULESHEETS.find(({ id }) => id === asked)?.id ?? (draft ? '' : 'tic-tac-toe.kif');
show(undefined);
openChosen().catch(complain);
