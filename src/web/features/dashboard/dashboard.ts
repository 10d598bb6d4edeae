import type { DataOf } from '../../../protocol/endpoint.ts';
import type { getDashboard } from '../../../protocol/routes/dashboard.ts';

export type Dashboard = DataOf<typeof getDashboard>;
