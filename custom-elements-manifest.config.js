/** The manifest describes the public surface alone. */
const publicOnly = {
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    for (const declaration of modules.flatMap((module) => module.declarations)) {
      declaration.members &&= declaration.members.filter(
        (member) =>
          !member.static &&
          !['private', 'protected'].includes(member.privacy) &&
          !member.name.startsWith('#'),
      );
    }
    for (const module of modules)
      module.path = module.path.replace(/^src(.*)\.ts$/, 'dist/modules$1.js');
  },
};

export default {
  globs: ['src/element/board-game.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly],
};
