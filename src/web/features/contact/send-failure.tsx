import type { ReactElement } from 'react';
import type { ApiError } from '../../platform/api.ts';
import { Notice } from '../../ui/notice.tsx';

const DEFAULT_WAIT_SECONDS = 900;

function reasonOf({ status, code, data, isExplained, message }: ApiError): string | null {
  if (code === 'rate_limit_exceeded') {
    const seconds = typeof data.retry_after_seconds === 'number' ? data.retry_after_seconds : DEFAULT_WAIT_SECONDS;
    return `Rate limit exceeded. Please try again in ${seconds} seconds.`;
  }
  if (status === 429) return null;
  return isExplained ? message : 'Failed to send message. Please try again.';
}

/** A proxy's 429 says only to wait; ours also says for how long. */
export function SendFailure({ error }: { error: ApiError }): ReactElement {
  const title = error.status === 429 && 'Too many requests. Please wait before submitting again.';
  const reason = reasonOf(error);
  return (
    <Notice tone="danger" title={title} className="col-span-full">
      {reason && <p>{reason}</p>}
    </Notice>
  );
}
