import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { REPORT_FORMATS, type ReportFormat } from '../../domain/reports/catalogue.ts';
import { Button } from '../ui/button.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { toast } from '../ui/toast.tsx';
import { saveFile } from './save-file.ts';

export const FORMAT_LABELS: Record<ReportFormat, string> = { csv: 'CSV', xlsx: 'Excel (XLSX)', pdf: 'PDF' };

export function DownloadMenu({ open }: { open: (format: ReportFormat) => Promise<Response> }): ReactElement {
  const download = useMutation({
    mutationFn: async (format: ReportFormat) => saveFile(await open(format)),
    onError: ({ message }) => toast.error(message),
  });
  return (
    <Menu
      trigger={
        <Button icon={Download} busy={download.isPending}>
          Download
        </Button>
      }
    >
      {REPORT_FORMATS.map((format) => (
        <MenuItem key={format} onSelect={() => download.mutate(format)}>
          {FORMAT_LABELS[format]}
        </MenuItem>
      ))}
    </Menu>
  );
}
