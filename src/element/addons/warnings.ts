import { css, html } from 'lit';
import '../text/addon-words.js';
import type { Frame } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';

const styles = css`
  .warnings {
    max-block-size: 12em;
    padding: 0 0.5em;
    overflow: auto;
    color: var(--warning);
    font-size: 0.9em;
    overflow-wrap: anywhere;
    summary {
      padding-block: 0.4em;
      cursor: pointer;
    }
    ul {
      margin: 0 0 0.4em;
    }
  }
`;

/** Lists what is doubtful about a file or a rulesheet. */
export default class Warnings implements Addon {
  readonly styles = [styles];

  constructor(private readonly host: AddonHost) {}

  /** A rulesheet's warnings unfold at the end, where a missing goal decides the result. */
  bar({ snapshot: { warnings, outcome, info } }: Frame) {
    if (warnings.length === 0) return undefined;
    const ofRules = info.gdl !== undefined;
    const key = ofRules ? 'ruleWarnings' : 'warnings';
    return html`<details class="warnings" part="warnings" ?open=${!ofRules || Boolean(outcome)}>
      <summary>${this.host.page.text(key, { count: warnings.length })}</summary>
      <ul>
        ${warnings.map((warning) => html`<li>${warning}</li>`)}
      </ul>
    </details>`;
  }
}
