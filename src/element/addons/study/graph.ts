import { css, html, svg } from 'lit';
import type { Decision } from '../../../search/review/review.js';

const WIDTH = 280;
const HEIGHT = 96;
/** A click this near to a mistake's dot, in the page's pixels, is meant for it. */
const REACH_PX = 22;

interface Graph {
  decisions: readonly Decision[];
  /** The decision on screen. */
  current: number;
  label: string;
  choose(decision: Decision): void;
}

/** The first role's winning chances from decision to decision, as a slider over them. */
export function graph({ decisions, current, label, choose }: Graph) {
  const last = Math.max(decisions.length - 1, 1);
  const x = (at: number) => (at / last) * WIDTH;
  const y = ({ chance }: Decision) => (1 - chance) * HEIGHT;
  const line = decisions
    .map((decision, at) => `${x(at).toFixed(1)} ${y(decision).toFixed(1)}`)
    .join('L');
  const chooseAt = (at: number) =>
    choose(decisions[Math.min(Math.max(at, 0), decisions.length - 1)]);
  const onClick = (event: MouseEvent) => {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const [across, down, scale] = [event.clientX - left, event.clientY - top, width / WIDTH];
    const [dot] = decisions
      .flatMap((decision, at) => {
        const away = Math.hypot(x(at) * scale - across, y(decision) * scale - down);
        return decision.mark && away < REACH_PX ? { at, away } : [];
      })
      .sort((a, b) => a.away - b.away);
    chooseAt(dot?.at ?? Math.round((across / width) * last));
  };
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    chooseAt(current + step);
  };
  return html`<svg
    class="graph"
    part="graph"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="slider"
    tabindex="0"
    aria-label=${label}
    aria-valuemin="0"
    aria-valuemax=${last}
    aria-valuenow=${current}
    aria-valuetext="${Math.round(decisions[current].chance * 100)}%"
    @click=${onClick}
    @keydown=${onKey}
  >
    <rect class="above" width=${WIDTH} height=${HEIGHT} />
    <path class="below" d="M0 ${HEIGHT}L${line}H${WIDTH}V${HEIGHT}z" />
    <path class="rule" d="M0 ${HEIGHT / 2}H${WIDTH}" />
    ${decisions.map((decision, at) => [
      at > 0 && decision.game !== decisions[at - 1].game
        ? svg`<path class="rule" d="M${x(at - 0.5)} 0V${HEIGHT}" />`
        : '',
      decision.mark
        ? svg`<circle class=${decision.mark} cx=${x(at)} cy=${y(decision)} r=${decision.mark === 'blunder' ? 4.5 : 3.5} />`
        : '',
    ])}
    <path class="cursor" d="M${x(current)} 0V${HEIGHT}" />
  </svg>`;
}

export const graphStyles = css`
  .graph {
    display: block;
    inline-size: 100%;
    border-radius: calc(var(--radius) * 0.4);
    outline: 1px solid var(--line);
    overflow: visible;
    cursor: pointer;
    forced-color-adjust: none;

    &:focus-visible {
      outline: 2px solid var(--accent);
    }
    .above {
      fill: var(--seat-1);
    }
    .below {
      fill: var(--seat-0);
    }
    .rule {
      stroke: #8b8794;
      stroke-width: 0.7;
    }
    .cursor {
      stroke: var(--arrow);
      stroke-width: 2;
    }
    circle {
      fill: #f0b429;
      stroke: #000;
      stroke-width: 0.5;
    }
    circle.blunder {
      fill: #e5483c;
    }
  }
`;
