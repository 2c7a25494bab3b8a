// For boards that write in their fields: a name, or what a move would put there.
import { css } from 'lit';
import type { Part } from '../part.js';

export default {
  styles: css`
    .grid {
      .named {
        grid-template: auto / auto;
        padding: calc(var(--rim) * 0.75);

        .ranks,
        .files {
          display: none;
        }
        [data-name]::before {
          content: attr(data-name);
          position: absolute;
          inset: 4% auto auto 5%;
          color: rgb(255 255 255 / 0.8);
          font-size: max(7px, var(--size) * 0.16);
          line-height: 1;
        }
      }

      .preview {
        opacity: 0.45;
      }
      .target:has(.preview)::after {
        content: none;
      }
      .target:is(:hover, :focus-visible, .aim) .preview {
        opacity: 0.9;
      }
    }
  `,
} satisfies Part;
