import { createHmac, timingSafeEqual } from 'node:crypto';

/** Compared in constant time, which Razorpay's SDK does not do. */
export function isSigned(message: string | Buffer, signature: string, secret: string): boolean {
  const expected = Buffer.from(createHmac('sha256', secret).update(message).digest('hex'));
  const given = Buffer.from(signature);
  return given.length === expected.length && timingSafeEqual(given, expected);
}
