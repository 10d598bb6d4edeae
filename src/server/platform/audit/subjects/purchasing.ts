import type { AuditSubject } from '../subject.ts';

export const purchasing: AuditSubject = {};
