import { type DestinationStream, type Logger, pino } from 'pino';

/** JSON lines. No header, query or body is ever logged, nor a database error's detail, which quotes rows. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  const err = ({ name, message, stack, code }: Error & { code?: string }): object => ({ name, message, stack, code });
  return pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err } }, destination);
}
