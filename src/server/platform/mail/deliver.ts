import type { Services } from '../services.ts';

export async function deliverMail(_services: Services): Promise<void> {}
