import { PassThrough, type Readable } from 'node:stream';
import { EVENT_HEARTBEAT_MS } from '../../protocol/sync/exchange.ts';
import type { Device } from '../modules/devices/devices.ts';
import type { Database } from '../platform/database/database.ts';

/** A reload leaves its old stream behind for a moment, and without Web Locks every tab has one. */
const STREAMS_PER_DEVICE = 8;

export interface EventStreams {
  open(device: Device): Readable;
  /** A stream never ends by itself, so shutting down has to end it. */
  endAll(): void;
}

export function eventStreams(database: Database): EventStreams {
  const byDevice = new Map<string, Set<PassThrough>>();

  function open(device: Device): Readable {
    const streams = byDevice.get(device.id) ?? new Set();
    const stream = new PassThrough();
    // News is only a hint, so a client that is not reading simply misses some.
    const say = (text: string): unknown => stream.writable && !stream.writableNeedDrain && stream.write(`${text}\n\n`);
    const heartbeat = setInterval(say, EVENT_HEARTBEAT_MS, ': alive');
    const unwatch = database.watch(device.outlet_id, () => say('data: news'));
    stream.on('close', () => {
      clearInterval(heartbeat);
      unwatch();
      streams.delete(stream);
      if (streams.size === 0) byDevice.delete(device.id);
    });

    for (const oldest of [...streams].slice(0, 1 - STREAMS_PER_DEVICE)) oldest.end();
    byDevice.set(device.id, streams.add(stream));
    say(': alive');
    return stream;
  }

  function endAll(): void {
    for (const streams of byDevice.values()) for (const stream of streams) stream.end();
  }

  return { open, endAll };
}
