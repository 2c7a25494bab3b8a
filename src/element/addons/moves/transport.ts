import { css, html } from 'lit';
import { tool } from '../../chrome/buttons.js';
import type { Text } from '../../text/text.js';

export const TRANSPORT_ICONS = {
  first: 'M18 6l-6 6 6 6M7 6v12',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M6 6l6 6-6 6M17 6v12',
  autoplay: 'M8 5.5v13L18.5 12z',
  pause: 'M9 6v12M15 6v12',
};

export type Way = 'first' | 'back' | 'forward' | 'last';

const KEYS: Record<string, Way> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
};

export const wayOf = ({ key }: KeyboardEvent): Way | undefined =>
  Object.hasOwn(KEYS, key) ? KEYS[key] : undefined;

/** The buttons that walk through a line of play. */
export function transport(
  text: Text,
  leadsOn: (way: Way) => boolean,
  go: (way: Way) => void,
  middle?: unknown,
) {
  const step = (way: Way) =>
    tool(TRANSPORT_ICONS[way], {
      label: text(way),
      bare: true,
      disabled: !leadsOn(way),
      run: () => go(way),
    });
  return html`<div class="transport" role="group" aria-label=${text('replay')}>
    ${step('first')} ${step('back')} ${middle} ${step('forward')} ${step('last')}
  </div>`;
}

export const transportStyles = css`
  .transport {
    display: flex;
    justify-content: center;
    direction: ltr;
  }
  .transport .tool {
    flex: 0 1 4.5em;
    color: var(--text);
  }
`;
