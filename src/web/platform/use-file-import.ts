import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ApiError } from './api.ts';
import { type Action, useChange } from './queries.ts';

interface FileRequest {
  file: File;
  sheet?: string | undefined;
}

interface SheetReading {
  sheets: string[];
  sheet: string | null;
}

export interface FileImporter<Request, Reading> {
  request: Request | undefined;
  /** A workbook's sheets, once any of them has been read. */
  sheets: string[];
  /** The sheet's last good reading. It outlasts a refused choice, so that the choice can be put right. */
  reading: Reading | null;
  /** What importing would do now. There is none while the file is being read, or is refused. */
  outcome: Reading | undefined;
  isReading: boolean;
  refusal: ApiError | null;
  read(request: Request): void;
  save: Action<Request, Reading>;
  /** Forgets the file. */
  clear(): void;
}

/** An import that is previewed by a dry run each time that the file or a choice changes. */
export function useFileImport<Request extends FileRequest, Reading extends SheetReading>(
  send: (request: Request, dryRun: boolean) => Promise<Reading>,
  onImported: (result: Reading) => void,
): FileImporter<Request, Reading> {
  const [reading, setReading] = useState<Reading | null>(null);
  const [sheets, setSheets] = useState<string[]>([]);
  const dryRun = useMutation<Reading, ApiError, Request>({ mutationFn: (request) => send(request, true) });
  const save = useChange((request: Request) => send(request, false), { onSuccess: onImported });

  function read(request: Request): void {
    const isNewFile = request.file !== dryRun.variables?.file;
    if (isNewFile) setSheets([]);
    if (isNewFile || (request.sheet && request.sheet !== reading?.sheet)) setReading(null);
    save.reset();
    // Given here, it runs only for the latest request, however the answers overtake each other.
    dryRun.mutate(request, {
      onSuccess: (result) => {
        setReading(result);
        setSheets(result.sheets);
      },
    });
  }

  function clear(): void {
    dryRun.reset();
    setReading(null);
    setSheets([]);
  }

  const { variables: request, isPending: isReading, error: refusal, data: outcome } = dryRun;
  return { request, sheets, reading, outcome, isReading, refusal, read, save, clear };
}
