// What no built-in game's board has: words and chessmen as pieces, holes, lines and walls.
import '../../../text/layout-words.js';
import type { Part } from '../part.js';
import { captionsFor, colourNamed, drawLegend } from './captions.js';
import { drawFigure, figureName } from './figures.js';
import { drawScenery, speakSurroundings } from './scenery.js';
import { rimStyle, squareClasses } from './squares.js';
import { styles } from './styles.js';

export default {
  styles,
  captions: captionsFor,
  colours: colourNamed,
  legend: drawLegend,
  figure: drawFigure,
  kindName: figureName,
  squareClasses,
  rimStyle,
  scenery: drawScenery,
  surroundings: speakSurroundings,
} satisfies Part;
