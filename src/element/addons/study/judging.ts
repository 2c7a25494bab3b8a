// What the hint, the tutor and the quiz share: a person's action, set against the computer's list.
import { css, html, nothing } from 'lit';
import { checkAction, readAction } from '../../../match/actions.js';
import type { Judgement } from '../../../search/analyst.js';
import { storedAnalyses, type StoredAnalysis } from '../../../search/stored.js';
import { BareMatch } from '../../../match/bare-match.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Verdict } from '../../contracts/events.js';
import '../../text/addon-words.js';
import type { Frame, Line } from '../../views/view.js';
import type { AddonHost } from '../addon.js';

const LISTED = 5;

/** The role whose decision can be judged. In a view that is the viewer alone. */
export function judgedRole(snapshot: MatchSnapshot): string | undefined {
  const { view, deciders, toAct } = snapshot;
  return view ? toAct.find((role) => role === view.viewer) : deciders[0];
}

/** Every legal action of a role with its value, best first. */
export async function judge(
  host: AddonHost,
  snapshot: MatchSnapshot,
  role: string,
  signal: AbortSignal,
  played?: string,
) {
  const known = snapshot.knownTo(role);
  return (await host.analyst()).analyse({ ...known, level: 'expert', signal, played });
}

/** The numbers that came with the file for this decision, if any did. */
export function storedAt(
  { table }: AddonHost,
  { step }: MatchSnapshot,
): StoredAnalysis | undefined {
  return table instanceof BareMatch ? storedAnalyses(table)[(step?.index ?? -1) + 1] : undefined;
}

/** A file's `stored` numbers are gone by, if they have the action. */
export async function verdictOn(
  host: AddonHost,
  snapshot: MatchSnapshot,
  role: string,
  written: string,
  signal: AbortSignal,
  stored?: Judgement[],
): Promise<Verdict> {
  const action = readAction(snapshot, role, checkAction(snapshot, role, written));
  const judgements = stored?.some((it) => it.action === action)
    ? stored
    : await judge(host, snapshot, role, signal, action);
  const [best] = judgements;
  const { value } = judgements.find((judgement) => judgement.action === action)!;
  const rank = 1 + judgements.findIndex((judgement) => judgement.value === value);
  return { role, action, rank, loss: best.value - value, best: best.action, judgements };
}

/** Equity has three decimals; a score out of 100 needs one. */
export function figure(value: number, signed = false, decimals = 3): string {
  const digits = Math.abs(value).toFixed(Math.abs(value) >= 10 ? 1 : decimals);
  return `${value < 0 && Number(digits) > 0 ? '−' : signed ? '+' : ''}${digits}`;
}

/** The best few, and `also` wherever it ranks. */
export function linesOf(
  { actionName }: Frame,
  judgements: readonly Judgement[],
  also?: string,
): Line[] {
  return judgements
    .filter(({ action }, rank) => rank < LISTED || action === also)
    .map(({ action, value, error }) => ({
      label: actionName(action),
      value,
      error,
      loss: judgements[0].value - value,
      action,
    }));
}

export function ranking(
  lines: readonly Line[],
  chosen: string | undefined,
  choose: (action: string) => void,
) {
  const cells = ({ label, value, loss }: Line) =>
    html`<bdi>${label}</bdi><b dir="ltr">${figure(value, true)}</b
      ><span class="aside" dir="ltr"
        >${Math.abs(loss) > 0.0005 ? figure(-loss, true) : nothing}</span
      >`;
  return html`<div class="ranking">
    ${lines.map((line) =>
      line.action === undefined
        ? html`<div class="line">${cells(line)}</div>`
        : html`<button
            class="line"
            aria-pressed=${line.action === chosen}
            @click=${() => choose(line.action!)}
          >
            ${cells(line)}
          </button>`,
    )}
  </div>`;
}

export const rankingStyles = css`
  .ranking {
    display: grid;
    .line {
      display: grid;
      grid-template-columns: 1fr auto 3.9em;
      gap: 0.4em;
      align-items: center;
      overflow-wrap: anywhere;
    }
    .aside {
      text-align: end;
    }
    b {
      font-weight: 600;
    }
  }
`;
