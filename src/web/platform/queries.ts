import {
  QueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { DataOf, Endpoint } from '../../protocol/endpoint.ts';
import { ApiError, type CallArguments, type CallInput } from './api.ts';
import { api } from './session.ts';

type QueryOptions<Data> = Pick<
  UseQueryOptions<Data, ApiError>,
  'enabled' | 'refetchInterval' | 'staleTime' | 'placeholderData'
>;

type QueryArguments<E extends Endpoint, Data> =
  object extends CallInput<E>
    ? [input?: CallInput<E>, options?: QueryOptions<Data>]
    : [input: CallInput<E>, options?: QueryOptions<Data>];

export function createQueryClient(): QueryClient {
  // A server on the restaurant's own network answers even while the browser believes it is offline.
  const networkMode = 'always';
  const isRefusal = (error: Error): boolean => error instanceof ApiError && error.status >= 400 && error.status < 500;
  return new QueryClient({
    defaultOptions: {
      queries: { networkMode, staleTime: 5_000, retry: (failures, error) => failures < 1 && !isRefusal(error) },
      mutations: { networkMode },
    },
  });
}

export function queryKey(endpoint: Endpoint, shape: 'data' | 'list', input: object = {}): QueryKey {
  return [endpoint.path, shape, input];
}

export function useData<E extends Endpoint>(
  endpoint: E,
  ...[input, options]: QueryArguments<E, DataOf<E>>
): UseQueryResult<DataOf<E>, ApiError> {
  return useQuery({
    queryKey: queryKey(endpoint, 'data', input),
    queryFn: () => api.call(endpoint, ...([input] as CallArguments<E>)),
    ...options,
  });
}

/** Every page of a list. */
export function useList<E extends Endpoint & { list: true }>(
  endpoint: E,
  ...[input, options]: QueryArguments<E, DataOf<E>[]>
): UseQueryResult<DataOf<E>[], ApiError> {
  return useQuery({
    queryKey: queryKey(endpoint, 'list', input),
    queryFn: () => api.all(endpoint, ...([input] as CallArguments<E>)),
    ...options,
  });
}

export type Action<Input, Data> = UseMutationResult<Data, ApiError, Input> & {
  /** The last refusal's message for each field at fault. */
  fields: Record<string, string>;
};

interface ActionOptions<Input, Data> {
  /** Runs once the screen's data is fresh, even if that removed the component which asked. */
  onSuccess?: (data: Data, input: Input) => void;
  onError?: (error: ApiError) => void;
}

/** A change made of any calls. It stays pending until what is on screen has been fetched again. */
export function useChange<Input, Data>(
  change: (input: Input) => Promise<Data>,
  { onSuccess, onError }: ActionOptions<Input, Data> = {},
): Action<Input, Data> {
  const client = useQueryClient();
  const mutation = useMutation<Data, ApiError, Input>({
    mutationFn: (input) => change(input),
    onSuccess: async (data, input) => {
      await client.invalidateQueries();
      onSuccess?.(data, input);
    },
    onError: (error) => {
      // A call that got no answer may still have landed, and a conflict means that the screen is behind.
      if (error.status !== 400 && error.status !== 422) void client.invalidateQueries();
      onError?.(error);
    },
  });
  return { ...mutation, fields: mutation.error?.fields ?? {} };
}

/** One call as a change: `action.mutate({ params, body })`. */
export function useAction<E extends Endpoint>(
  endpoint: E,
  options?: ActionOptions<CallInput<E>, DataOf<E>>,
): Action<CallInput<E>, DataOf<E>> {
  return useChange((input: CallInput<E>) => api.call(endpoint, ...([input] as CallArguments<E>)), options);
}
