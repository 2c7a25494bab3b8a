// The single file is its own worker. Unlike `import`, `require` runs only the half that is wanted.
/* eslint-disable @typescript-eslint/no-require-imports */
if (globalThis.document) globalThis.BoardGameElement = require('../../src/index.ts');
else require('../../src/worker/worker.ts');
