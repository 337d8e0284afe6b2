import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: 'Users’ text must stay text.',
}));

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-shadow': 'error' } },
  {
    files: ['player-app/web/**', 'referee-app/web/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': ['error', ...markup],
      'no-restricted-syntax': ['error', "Identifier[name='dangerouslySetInnerHTML']"],
    },
  },
  {
    files: ['tests/browser/**', 'tests/windows/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
