import { useCallback, useEffect, useRef, useState } from 'react';
import type { ApiError } from './api.ts';

export interface Answer<Data> {
  data: Data | undefined;
  error: ApiError | null;
  refetch(): void;
}

/** One call's answer, for a bundle without the query cache. It asks again when `load` changes, so memoise that. */
export function useAnswer<Data>(load: () => Promise<Data>): Answer<Data> {
  const [state, setState] = useState<{ of: unknown; data?: Data; error?: ApiError } | null>(null);
  const latest = useRef(0);
  const refetch = useCallback(() => {
    const turn = ++latest.current;
    setState(null);
    load().then(
      (data) => turn === latest.current && setState({ of: load, data }),
      (error: ApiError) => turn === latest.current && setState({ of: load, error }),
    );
  }, [load]);
  useEffect(refetch, [refetch]);
  const current = state?.of === load ? state : null;
  return { data: current?.data, error: current?.error ?? null, refetch };
}

export interface Submission<Input> {
  submit(input: Input): void;
  busy: boolean;
  error: ApiError | null;
}

/** A change that is done once however often it is pressed: the same input goes with the same Idempotency-Key. */
export function useSubmission<Input>(send: (input: Input, key: string) => Promise<unknown>): Submission<Input> {
  const [state, setState] = useState<{ busy: boolean; error: ApiError | null }>({ busy: false, error: null });
  const last = useRef({ input: '', key: '', busy: false });
  async function submit(input: Input): Promise<void> {
    if (last.current.busy) return;
    const text = JSON.stringify([input]);
    // `randomUUID` is missing over plain HTTP, as on a restaurant's own network.
    const key = text === last.current.input ? last.current.key : crypto.getRandomValues(new Uint32Array(4)).join('-');
    last.current = { input: text, key, busy: true };
    setState({ busy: true, error: null });
    const error = await send(input, key).then(
      () => null,
      (failure: ApiError) => failure,
    );
    last.current.busy = false;
    setState({ busy: false, error });
  }
  return { ...state, submit };
}
