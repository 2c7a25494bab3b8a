import { drawActions, drawNotes } from '../../list/draw.js';
import { listStyles } from '../../list/styles.js';
import type { Part } from '../part.js';

export default {
  styles: listStyles,
  list: (buttons, frame, text) => [
    drawActions(buttons, frame, text),
    drawNotes(frame.snapshot.board?.notes ?? [], text),
  ],
} satisfies Part;
