import { css } from 'lit';

export const fullScreenStyles = css`
  :host(:fullscreen) .table,
  .table:popover-open {
    --board-game-max-height: 100dvh;
    position: fixed;
    inset: 0;
    align-content: safe center;
    max-inline-size: none !important;
    padding-inline: max(3px, (100% - var(--width)) / 2);
    overflow-y: auto;
    overscroll-behavior: contain;
    border: 0;
    border-radius: 0;
  }
`;

const cardOf = (element: Element) => element.shadowRoot!.querySelector<HTMLElement>('.table')!;

export function isFullScreen(element: Element): boolean {
  return element.matches(':fullscreen') || Boolean(cardOf(element).popover);
}

/** An iPhone has no full screen for an element, so there the card covers the page instead. */
export async function toggleFullScreen(element: Element): Promise<void> {
  const page = element.ownerDocument;
  const card = cardOf(element);
  if (card.popover) card.popover = null;
  else if (element.matches(':fullscreen')) await page.exitFullscreen();
  else if (page.fullscreenEnabled) await element.requestFullscreen();
  else {
    card.popover = 'manual';
    card.showPopover();
  }
}
