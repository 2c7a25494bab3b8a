// The entry of the script tag's bundle. An app's own bundler loads its chunks in its own way.
import './retry-import.js';

export * from '../../src/index.js';
