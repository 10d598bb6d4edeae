import type { InquiryType } from '../../../../domain/enquiries/contact.ts';
import type { SubscriberStatus } from '../../../../protocol/routes/operator-enquiries.ts';

export interface EnquiryShared {
  contact_messages: {
    id: string;
    name: string;
    email: string;
    company: string;
    phone: string;
    inquiry_type: InquiryType;
    message: string;
    created_at: string;
    handled_at: string | null;
  };
  contact_replies: { id: string; message_id: string; text: string; operator_email: string; created_at: string };
  subscribers: {
    id: string;
    email: string;
    status: SubscriberStatus;
    confirm_token: string | null;
    confirm_by: string;
    /** Not hashed, because every later newsletter has to carry it. */
    unsubscribe_token: string;
    created_at: string;
    confirmed_at: string | null;
    unsubscribed_at: string | null;
  };
  demo_places: { place: number; restaurant_id: string };
}
