import type { AuditSubject } from '../subject.ts';

export const monthEnd: AuditSubject = {};
