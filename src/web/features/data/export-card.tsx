import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { createExportLink } from '../../../protocol/routes/takeout.ts';
import { useAction } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { toast } from '../../ui/toast.tsx';

export function ExportCard(): ReactElement {
  const link = useAction(createExportLink, {
    onSuccess: ({ url }) => {
      // The browser writes a link's file straight to disk, however large it is.
      Object.assign(document.createElement('a'), { href: url, download: '' }).click();
      toast.success("The export has started. Follow it in your browser's downloads.");
    },
  });
  return (
    <Card
      title="Export everything"
      description="All your outlets, in one zip."
      actions={
        <Button icon={Download} busy={link.isPending} onClick={() => link.mutate({})}>
          Download the zip
        </Button>
      }
    >
      <p className="text-sm text-muted">
        Your menu, customers and every line sold come as spreadsheets, with your pictures and all other records as CSV
        and JSON. Passwords, PINs and keys are left out. It holds guests' details and staff pay, so keep it safe.
      </p>
      {link.error && (
        <p role="alert" className="mt-3 text-sm text-danger">
          {link.error.message}
        </p>
      )}
    </Card>
  );
}
