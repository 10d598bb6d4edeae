import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { toastRefused } from '../toasts.ts';

/** Safari reads the file some time after the click. */
const KEEP_FILE_MS = 60_000;

async function save(response: Response): Promise<void> {
  const [, download = 'invoice.pdf'] = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** Fetched rather than linked to, since a link cannot carry the session's token. */
export function useDownload(
  open: () => Promise<Response>,
  failure = 'Failed to download invoice',
): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: async () => save(await open()),
    onError: ({ message }) => toastRefused(failure, message),
  });
}
