import type { Services } from '../platform/services.ts';

export async function runBilling(_services: Services): Promise<void> {}
