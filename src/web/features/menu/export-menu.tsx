import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { exportMenu, type MENU_FILE_TYPES } from '../../../protocol/routes/menu-files.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast } from '../../ui/toast.tsx';

/** Safari reads the file some time after the click. */
const KEEP_FILE_MS = 60_000;

/** Fetched rather than linked to, since a link cannot carry the session's token. */
async function download(format: keyof typeof MENU_FILE_TYPES): Promise<void> {
  const file = await (await api.open(exportMenu, { query: { format } })).blob();
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `menu.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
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
