import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { saveFile } from '../../../platform/save-file.ts';
import { toastRefused } from '../toasts.ts';

export function useDownload(
  open: () => Promise<Response>,
  failure = 'Failed to download invoice',
): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: async () => saveFile(await open()),
    onError: ({ message }) => toastRefused(failure, message),
  });
}
