import type { Json } from './columns.ts';

export interface MailShared {
  mail: {
    id: string;
    restaurant_id: string | null;
    kind: string;
    recipient: string;
    subject: string;
    content: Json;
    status: 'waiting' | 'sent' | 'failed';
    attempts: number;
    due_at_ms: number | null;
    last_error: string | null;
    created_at: string;
    sent_at: string | null;
  };
}

export type MailRows = {};

export const MAIL_TABLES = {} satisfies Record<keyof MailRows, true>;
