const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', 'Imports run one way.', {}, { circular: true }),
    rule('no-unresolved', 'Every import exists.', {}, { couldNotResolve: true }),
    rule(
      'domain-is-pure',
      'Rules import nothing else of ours.',
      { path: '^src/domain/' },
      { path: '^src/(?!domain/)' },
    ),
    rule(
      'protocol-imports-domain',
      'Schemas know the rules and nothing else of ours.',
      { path: '^src/protocol/' },
      { path: '^src/(?!domain/|protocol/)' },
    ),
    rule(
      'replica-is-portable',
      'Storage and network are passed in.',
      { path: '^src/replica/' },
      { path: '^src/(?!domain/|protocol/|replica/)' },
    ),
    rule(
      'shared-code-runs-in-browsers',
      'No Node built-ins outside the server and the command line.',
      { path: '^src/(domain|protocol|replica|web)/' },
      { dependencyTypes: ['core'] },
    ),
    rule('server-without-web', 'They meet in protocol.', { path: '^src/(server|cli)/' }, { path: '^src/web/' }),
    rule('web-without-server', 'They meet in protocol.', { path: '^src/web/' }, { path: '^src/(server|cli)/' }),
    rule(
      'server-needs-no-dev-packages',
      'An installed server has only its dependencies.',
      { path: '^src/(server|cli|domain|protocol)/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'], pathNot: 'node_modules/@types/' },
    ),
    rule(
      'server-platform-knows-no-subject',
      'The platform serves the modules, not the reverse.',
      { path: '^src/server/platform/' },
      { path: '^src/server/(?!platform/)' },
    ),
    rule(
      'features-stand-apart',
      'Apps compose features; a feature never imports another.',
      { path: '^src/web/features/([^/]+)/' },
      { path: '^src/web/(features|apps)/', pathNot: '^src/web/features/$1/' },
    ),
    rule(
      'apps-stand-apart',
      'Each app is its own bundle.',
      { path: '^src/web/apps/([^/]+)/' },
      { path: '^src/web/apps/', pathNot: '^src/web/apps/$1/' },
    ),
    rule(
      'web-platform-knows-no-feature',
      'The platform serves the features, not the reverse.',
      { path: '^src/web/platform/' },
      { path: '^src/web/(features|apps)/' },
    ),
    rule(
      'design-system-only-draws',
      'It fetches nothing and knows no feature.',
      { path: '^src/web/ui/' },
      { path: '^src/(web/(features|apps|platform)|replica)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
