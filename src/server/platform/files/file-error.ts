export type FileErrorStatus = 400 | 413 | 422;

/** A file that cannot be read as it is. The message is for the person who brought it. */
export class FileError extends Error {
  override readonly name = 'FileError';
  readonly code: string;
  readonly status: FileErrorStatus;
  /** `file`, or the query parameter that settles the matter. */
  readonly field: string;
  /** What was made out before the refusal, such as the columns, for the page that asks how to go on. */
  data: Record<string, unknown> | undefined;

  constructor(code: string, message: string, status: FileErrorStatus = 422, field = 'file') {
    super(message);
    this.code = code;
    this.status = status;
    this.field = field;
  }
}
