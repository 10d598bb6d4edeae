import { REPORTS, type ReportId } from '../../../../domain/reports/catalogue.ts';
import type { AuditSubject } from '../subject.ts';

export const insight: AuditSubject = {
  plumbing: ['kitchen_marks', 'kitchen_days'],
  rules: {
    expenses: { noun: 'Expense', needs: 'reports.read' },
    report_schedules: {
      noun: 'Mailed report',
      omit: ['done_to', 'check_at_ms', 'last_sent_at'],
      name: (row) => REPORTS[row.report as ReportId].title,
    },
  },
};
