import { expect, test } from 'vitest';
import { returnPath } from '../../src/web/features/sign-in/return-path.ts';

const ORIGIN = 'https://pangat.example';

test.each(['/pos', '/orders/7?from=2026-04-01#payments'])('signing in returns to %s', (path) => {
  expect(returnPath(path, ORIGIN)).toBe(path);
});

test.each([
  null,
  '',
  'menu',
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  '//',
  'javascript:void(0)',
])('signing in does not follow %j', (next) => {
  expect(returnPath(next, ORIGIN)).toBe('/start');
});
