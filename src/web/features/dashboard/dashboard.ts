import type { DataOf } from '../../../protocol/endpoint.ts';
import type { getDashboard } from '../../../protocol/routes/reports.ts';

export type Dashboard = DataOf<typeof getDashboard>;
