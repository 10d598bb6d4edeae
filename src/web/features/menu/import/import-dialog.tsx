import type { ReactElement } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { toast } from '../../../ui/toast.tsx';
import { ImportPanel } from './import-panel.tsx';
import { useMenuImport } from './use-menu-import.ts';
import { importedText, importLabel } from './words.ts';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const importer = useMenuImport((result) => {
    toast.success('Menu imported', { description: importedText(result) });
    onClose();
  });
  const { request, changes, save } = importer;
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" busy={save.isPending} disabled={changes === 0}>
        {importLabel(changes)}
      </Button>
    </>
  );
  return (
    <Dialog
      size="lg"
      title="Import a menu"
      description="You see a preview first. An import adds and updates items, and removes none."
      onClose={onClose}
      onSubmit={() => request && save.mutate(request)}
      footer={footer}
    >
      <ImportPanel importer={importer} />
      <FormFailure error={save.error} className="mt-4" />
    </Dialog>
  );
}
