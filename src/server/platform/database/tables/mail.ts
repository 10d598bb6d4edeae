import type { Json } from './columns.ts';

export interface MailShared {
  mail: {
    id: string;
    restaurant_id: string | null;
    kind: string;
    recipient: string;
    subject: string;
    content: Json;
    /** A link may grant access, so each has a column of its own, which is emptied once the mail is sent or expired. */
    action_url: string | null;
    unsubscribe_url: string | null;
    expires_at_ms: number | null;
    status: 'waiting' | 'sent' | 'failed' | 'expired';
    attempts: number;
    /** The attempts that were turned away for this message's own sake, rather than by a fault of the connection. */
    deferrals: number;
    /** Null unless it is waiting. */
    due_at_ms: number | null;
    leased_until_ms: number;
    last_error: string | null;
    created_at: string;
    sent_at: string | null;
  };
  account_links: {
    token_hash: string;
    user_id: string;
    purpose: 'verify_email' | 'password_reset';
    /** Where it was sent. */
    email: string;
    expires_at: string;
  };
}
