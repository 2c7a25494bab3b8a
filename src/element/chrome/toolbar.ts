import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Text } from '../text/text.js';
import { tool, type Tool } from './buttons.js';
import { ICONS, type Icon } from './icons.js';

export function toolbar(text: Text, tools: readonly (Tool & { name: Icon })[]) {
  return html`<div class="toolbar" part="toolbar" role="group" aria-label=${text('tools')}>
    ${tools.map((one) => keyed(one.name, tool(ICONS[one.name], one)))}
    <slot name="tools"></slot>
  </div>`;
}
