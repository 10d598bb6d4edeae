import { useState } from 'react';
import type { ApiError } from '../../platform/api.ts';

interface Sending<Data> {
  isSending: boolean;
  sent?: Data;
  error?: ApiError;
}

/** One call's progress, without the query library that the site's pages are too light to carry. */
export function useSending<Data>(): Sending<Data> & { send(call: Promise<Data>): void; reset(): void } {
  const [state, setState] = useState<Sending<Data>>({ isSending: false });

  function send(call: Promise<Data>): void {
    setState({ isSending: true });
    call.then(
      (sent) => setState({ isSending: false, sent }),
      (error) => setState({ isSending: false, error }),
    );
  }

  return { ...state, send, reset: () => setState({ isSending: false }) };
}
