import type { AuditSubject } from '../subject.ts';

export const stock: AuditSubject = {};
