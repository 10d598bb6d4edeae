import { expect, test } from 'vitest';
import { readSmtpUrl } from '../../src/server/platform/mail/smtp-url.ts';

test.each([
  ['smtp://mail.example', { host: 'mail.example', port: 587, secure: false, tls: 'required', auth: undefined }],
  ['smtps://mail.example/', { port: 465, secure: true, tls: 'required' }],
  ['smtp://a%40b.example:p%2Fw@mail.example:25', { port: 25, auth: { user: 'a@b.example', pass: 'p/w' } }],
  ['smtp://a@b.example:p@w@mail.example', { host: 'mail.example', auth: { user: 'a@b.example', pass: 'p@w' } }],
  ['smtp://relay:25?tls=optional', { tls: 'optional' }],
  ['smtp://localhost:1025', { tls: 'optional' }],
  ['smtp://[::1]:25', { host: '::1', tls: 'optional' }],
  ['smtp://127.0.0.1?tls=required', { tls: 'required' }],
  ['smtp://127.0.0.1.example', { tls: 'required' }],
])('%s is read', (url, expected) => {
  expect(readSmtpUrl(url)).toMatchObject(expected);
});

test.each([
  'smtp://',
  'smtp://user:hunter2/x@mail.example',
  'smtp://user:22#hunter2@mail.example',
  'smtp://user:hunter2%@mail.example',
  'smtp://user:hunter2@mail.example?debug=true',
  'smtp://user:hunter2@mail.example?tls=off',
])('%s is refused without being quoted', (url) => {
  expect(() => readSmtpUrl(url)).toThrow(/^the SMTP URL must look like(?!.*hunter2)/);
});
