import type { AuditSubject } from '../subject.ts';

export const transfers: AuditSubject = {};
