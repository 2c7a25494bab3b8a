// The entry of embed.html.
import './on-failed-import.js';
import '../../src/embed/embed.js';
