import { html, nothing } from 'lit';
import type { RulesReport } from '../../src/engine.js';
import type { Problem } from './editor.js';
import type { Tasks } from './worker.js';

export type Speed = Awaited<ReturnType<Tasks['measure']>>;

const DIALECTS = { kif: 'KIF', infix: 'Infix GDL', operations: 'The operations dialect' };
const MOST_LISTED = 50;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function summary({ problems, dialect, roles, playouts }: RulesReport) {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const found = [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')];
  const verdict = found.filter(Boolean).join(' and ') || 'No faults found';
  const played =
    roles && `, ${counted(roles.length, 'role')}, ${counted(playouts, 'random game')} played`;
  return html`<b class=${errors ? 'error' : warnings ? 'warning' : 'sound'}>${verdict}.</b>
    ${dialect && `${DIALECTS[dialect]}${played ?? ''}.`}`;
}

/** Without a report, the check is under way. */
export function drawReport(report: RulesReport | undefined, goTo: (problem: Problem) => void) {
  const item = (problem: Problem) =>
    html`<li>
      <button type="button" class="link ${problem.severity}" @click=${() => goTo(problem)}>
        ${problem.severity} on line ${problem.line}</button
      >: ${problem.cause}
    </li>`;
  const listed = report?.problems.slice(0, MOST_LISTED) ?? [];
  return html`<p role="status">${report ? summary(report) : 'Checking…'}</p>
    ${
      listed.length > 0
        ? html`<ul class="problems">
            ${listed.map(item)}
          </ul>`
        : nothing
    }`;
}

function figures({ perSecond, compiled, buildMs, meanLength, meanScores }: Speed) {
  const rate = perSecond.toLocaleString('en', { maximumSignificantDigits: 3 });
  const scores = Object.entries(meanScores).map(([role, mean]) => `${role} ${mean.toFixed(1)}`);
  const how = compiled
    ? `Compiled to WebAssembly in ${Math.round(buildMs)} ms`
    : 'Not compiled, so played by the general reasoner';
  return html`<b class="rate">${rate} playouts a second</b> ${how}. A random game takes
    ${meanLength.toFixed(1)} steps, and its mean goals are ${scores.join(', ')}.`;
}

/** `speed` is the figures, or words in their place. */
export function drawSpeed(speed: Speed | string, measure?: () => void) {
  return html`<p role="status">${typeof speed === 'string' ? speed : figures(speed)}</p>
    <button type="button" ?disabled=${!measure} @click=${measure}>Measure speed</button>`;
}
