import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { exportMenu, type MENU_FILE_TYPES } from '../../../protocol/routes/menu-files.ts';
import { saveFile } from '../../platform/save-file.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast } from '../../ui/toast.tsx';

async function download(format: keyof typeof MENU_FILE_TYPES): Promise<void> {
  await saveFile(await api.open(exportMenu, { query: { format } }));
}

export function ExportMenu(): ReactElement {
  const save = useMutation({ mutationFn: download, onError: ({ message }) => toast.error(message) });
  return (
    <Menu
      trigger={
        <Button icon={Download} busy={save.isPending}>
          Export
        </Button>
      }
    >
      <MenuItem onSelect={() => save.mutate('xlsx')}>Excel workbook (XLSX)</MenuItem>
      <MenuItem onSelect={() => save.mutate('csv')}>CSV file</MenuItem>
    </Menu>
  );
}
