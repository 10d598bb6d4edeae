import { exchange, watchEvents } from '../../../protocol/sync/exchange.ts';
import type { Network } from '../../../replica/ports.ts';
import { type Api, ApiError } from '../api.ts';

export function deviceNetwork(api: Api): Network {
  return {
    async exchange(body, signal) {
      try {
        return await api.call(exchange, { body, signal });
      } catch (error) {
        // A 401 without our error code comes from a proxy or a Wi-Fi sign-in page, and says nothing about the device.
        if (error instanceof ApiError && error.status === 401 && error.code !== 'http_error') return 'unknown_device';
        throw error;
      }
    },

    // EventSource cannot send a credential in a header.
    async listen(onText, signal) {
      const { body } = await api.open(watchEvents, { signal });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) onText(piece.value);
    },
  };
}
