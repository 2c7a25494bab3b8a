import { css, html, nothing } from 'lit';
import { tool } from '../../chrome/buttons.js';
import type { Page } from '../../contracts/page.js';
import '../../text/addon-words.js';
import type { Text } from '../../text/text.js';
import { ICONS } from '../../chrome/icons.js';
import { fieldLook } from './field-look.js';

/** A titled box for the column of panels. */
export function panel(text: Text, title: string, content: unknown, close?: () => void, name = '') {
  return html`<section class="panel ${name}" part="panel" aria-label=${title}>
    <div class="title">
      <strong>${title}</strong>
      ${close ? tool(ICONS.close, { label: text('close'), bare: true, run: close }) : nothing}
    </div>
    ${content}
  </section>`;
}

/** The title and the first lines of a panel. */
const LEAST_SHOWN_PX = 160;

/** For a panel that is about the board. Where both do not fit, the panel's end gives way first. */
export async function revealWithBoard(page: Page, selector: string): Promise<void> {
  await page.reveal('.stage');
  const box = page.root.querySelector<HTMLElement>(selector);
  const stage = page.root.querySelector('.stage');
  if (!box || !stage) return;
  const { bottom, height } = box.getBoundingClientRect();
  const excess = bottom - stage.getBoundingClientRect().top - innerHeight;
  box.style.scrollMarginBottom = `${-Math.max(Math.min(excess, height - LEAST_SHOWN_PX), 0)}px`;
  await page.reveal(selector);
}

export const panelStyles = css`
  .panel {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.5em;
    padding: 0 0.7em 0.7em;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--raised);
    font-size: 0.93em;
    font-variant-numeric: tabular-nums;

    .title {
      display: flex;
      align-items: center;
      justify-content: space-between;
      min-block-size: 44px;
      margin-block-end: -0.4em;
    }
    .title .tool {
      margin-inline-end: -0.7em;
    }
    .choices {
      justify-content: stretch;
    }
    .choices button {
      flex: 1 1 auto;
      padding: 0 0.7em;
    }
    .choices [aria-pressed='true'] {
      border-color: var(--accent);
      color: var(--accent);
      &::before {
        content: '✓ ' / '';
      }
    }
    .aside {
      color: var(--muted);
      font-size: 0.92em;
    }
    label {
      display: grid;
      gap: 0.15em;
      color: var(--muted);
    }
    :is(input:not([type='checkbox']), select, textarea) {
      inline-size: 100%;
      padding: 0.3em 0.5em;
      ${fieldLook}
    }
    progress {
      inline-size: 100%;
      accent-color: var(--accent);
    }
    .line {
      min-block-size: 34px;
      min-inline-size: 0;
      padding: 0.2em 0.45em;
      border: 0;
      border-radius: calc(var(--radius) * 0.45);
      background: none;
      font-weight: 400;
      text-align: start;
      outline-offset: -2px;
    }
    button.line:enabled:hover {
      background: var(--surface);
    }
    button.line:is([aria-current='true'], [aria-pressed='true']) {
      background: var(--surface);
      box-shadow: inset 0 0 0 2px var(--accent);
      @media (forced-colors: active) {
        border: 2px solid Highlight;
      }
    }
    @media (pointer: coarse) {
      .line {
        min-block-size: 44px;
      }
    }
    .error {
      color: var(--warning);
    }
    .blunder,
    .illegal {
      color: var(--danger);
    }
  }
`;
