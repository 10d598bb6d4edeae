import type { AuditSubject } from '../subject.ts';

export const forecast: AuditSubject = {};
