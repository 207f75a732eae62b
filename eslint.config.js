import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['**/target/'] },
  js.configs.recommended,
  {
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'max-lines': ['error', { max: 300, skipComments: true }],
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...markup.map((property) => ({ property, message: 'Text stays text: use textContent.' })),
      ],
    },
  },
  {
    files: ['src/main/resources/static/**', 'clients/**', 'e2e/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['*.js', 'clients/**', 'e2e/**', 'src/test/js/**', 'tools/**'],
    languageOptions: { globals: globals.node },
  },
];
