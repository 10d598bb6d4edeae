import type { AuditSubject } from '../subject.ts';

export const leakage: AuditSubject = {};
