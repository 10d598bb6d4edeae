import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { exportMenu, type MENU_FILE_TYPES } from '../../../protocol/routes/menu-files.ts';
import { useSettings } from '../../platform/office.ts';
import { saveFile } from '../../platform/save-file.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast } from '../../ui/toast.tsx';
import { useMenuStanding } from './use-menu.ts';

async function download(query: { format: keyof typeof MENU_FILE_TYPES; master: boolean }): Promise<void> {
  await saveFile(await api.open(exportMenu, { query }));
}

export function ExportMenu(): ReactElement {
  const { isMaster: master, hasOutletMenus } = useMenuStanding();
  const { name } = useSettings();
  const save = useMutation({ mutationFn: download, onError: ({ message }) => toast.error(message) });
  return (
    <Menu
      trigger={
        <Button icon={Download} busy={save.isPending}>
          Export
        </Button>
      }
    >
      <MenuItem onSelect={() => save.mutate({ format: 'xlsx', master })}>Excel workbook (XLSX)</MenuItem>
      <MenuItem onSelect={() => save.mutate({ format: 'csv', master })}>CSV file</MenuItem>
      {master && hasOutletMenus && (
        <MenuItem onSelect={() => save.mutate({ format: 'xlsx', master: false })}>As sold at {name} (XLSX)</MenuItem>
      )}
    </Menu>
  );
}
