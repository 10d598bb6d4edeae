import type {
  confirmNewsletter,
  submitContact,
  subscribeToNewsletter,
  unsubscribeFromNewsletter,
} from '../../../protocol/routes/enquiries.ts';
import { lightEndpoint } from '../../platform/api.ts';

const POST = { method: 'POST', access: 'public' } as const;

export const SUBMIT = lightEndpoint<typeof submitContact>({ ...POST, path: '/api/v1/contact/submit' });

export const SUBSCRIBE = lightEndpoint<typeof subscribeToNewsletter>({ ...POST, path: '/api/v1/newsletter/subscribe' });

export const CONFIRM = lightEndpoint<typeof confirmNewsletter>({ ...POST, path: '/api/v1/newsletter/confirm/:token' });

export const UNSUBSCRIBE = lightEndpoint<typeof unsubscribeFromNewsletter>({
  ...POST,
  path: '/api/v1/newsletter/unsubscribe/:token',
});
