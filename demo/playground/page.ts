import { javascriptLanguage } from '@codemirror/lang-javascript';
import { render } from 'lit';
import type { RulesReport } from '../../src/engine.js';
import { messageOf } from '../../src/match/errors.js';
import { checkSize, textOf } from '../../src/records/text.js';
import { RULESHEETS } from '../catalogue.js';
import { find, onFile } from '../controls.js';
import { Drafts } from './drafts.js';
import { gdl } from './editor.js';
import { Pane } from './pane.js';
import { drawReport, drawSpeed, type Speed } from './reports.js';
import { TaskWorker } from './task-worker.js';
import { Trial } from './trial.js';

const TYPING_PAUSE_MS = 600;
const EXTENSIONS = { kif: 'kif', infix: 'gdl', operations: 'hrf' };
const FIRST_SHEET = 'tic-tac-toe.kif';
const SCRIPTS = [
  { id: 'monte-carlo.js', title: 'Monte Carlo player' },
  { id: 'legal.js', title: 'Legal player' },
];

const [checker, measurer] = [new TaskWorker(), new TaskWorker()];
const trial = new Trial();
let report: RulesReport | undefined;
let rulesPause: number | undefined;

const complain = (error: unknown) => show(failure(error));
const fetchText = async (path: string) => (await fetch(path)).text();

const rules = new Pane({
  root: find('#rules'),
  label: 'Rulesheet',
  editorLabel: 'The rules',
  language: gdl,
  drafts: new Drafts('board-game-playground', 'Your rules'),
  examples: RULESHEETS.toSorted(
    (a, b) => Number(b.id === FIRST_SHEET) - Number(a.id === FIRST_SHEET),
  ),
  fetchExample: (id) => fetchText(`games/${id}`),
  extension: () => EXTENSIONS[report?.dialect ?? 'kif'],
  onError: complain,
  onChange(typed) {
    checker.cancel();
    measurer.cancel();
    show(undefined);
    if (typed) history.replaceState(null, '', location.pathname);
    clearTimeout(rulesPause);
    rulesPause = window.setTimeout(check, typed ? TYPING_PAUSE_MS : 0);
  },
});

const script: Pane = new Pane({
  root: find('#script'),
  label: 'Script',
  editorLabel: 'The script',
  language: javascriptLanguage,
  drafts: new Drafts('board-game-playground-script', 'Your script'),
  examples: SCRIPTS,
  fetchExample: (id) => fetchText(`scripts/${id}`),
  extension: () => 'js',
  onError: complain,
  // Half-typed code is not run: it counts from the next match, or the next choice of a seat.
  onChange: () => (trial.script = script.editor.text),
});

const failure = (error: unknown): RulesReport => ({
  problems: [{ severity: 'error', line: 1, column: 1, cause: messageOf(error) }],
  playouts: 0,
});

function show(found: RulesReport | undefined): void {
  report = found;
  render(
    drawReport(found, (problem) => rules.editor.goTo(problem)),
    find('#report'),
  );
  showSpeed('How many random games can this browser play in a second?');
}

function showSpeed(speed: Speed | string): void {
  render(drawSpeed(speed, report?.roles && measure), find('#speed'));
}

async function check(): Promise<void> {
  const { text } = rules.editor;
  const found = await checker.run((tasks) => tasks.check(text)).catch(failure);
  show(found);
  rules.editor.mark(found.problems);
  find('.trial').classList.toggle('outdated', !found.roles);
  if (found.roles) trial.open(text, found.roles);
}

async function measure(): Promise<void> {
  showSpeed('Compiling and playing…');
  showSpeed(await measurer.run((tasks) => tasks.measure(rules.editor.text)).catch(messageOf));
}

const unfoldScript = () => (find<HTMLDetailsElement>('#script').open = true);
trial.onScriptSeated = unfoldScript;

onFile(async (file) => {
  try {
    checkSize(file.size);
    const isScript = /\.[cm]?js$/i.test(file.name);
    (isScript ? script : rules).openFile(file.name, await textOf(await file.arrayBuffer()));
    if (isScript) unfoldScript();
    else history.replaceState(null, '', location.pathname);
  } catch (error) {
    complain(error);
  }
});

const asked = new URLSearchParams(location.search).get('example');
show(undefined);
rules.begin(RULESHEETS.find(({ id }) => id === asked)?.id);
script.begin();
