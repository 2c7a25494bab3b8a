// The entry of the script tag's bundle. An app's own bundler loads its chunks in its own way.
import './on-failed-import.js';

export * from '../../src/index.js';
