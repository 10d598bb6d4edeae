import type { AuditSubject } from '../subject.ts';

export const takeout: AuditSubject = {};
