import type { Logger } from 'pino';

/** Razorpay allows a webhook five seconds, and an owner is not much more patient. */
const PATIENCE_MS = 3_000;

/**
 * Waits a moment for work that the billing job would do anyway. Slow work carries on after the answer has gone, and
 * its failure is not the caller's.
 */
export function briefly(log: Logger, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    work
      .catch((error) => log.error({ err: error }, 'collecting a payment failed'))
      .finally(() => {
        clearTimeout(timer);
        resolve();
      });
  });
}
