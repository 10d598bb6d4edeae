import type { ReactElement } from 'react';
import { FILE_COLUMNS, type StockFileKind } from '../../../domain/stock-files/fields.ts';
import { STOCK_FILES } from '../../../protocol/routes/stock-files.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { api } from '../../platform/session.ts';
import { Card } from '../../ui/card.tsx';
import { KINDS } from './kinds.ts';

export function FileCard({ kind }: { kind: StockFileKind }): ReactElement {
  const [header = [], ...rows] = KINDS[kind].example;
  const open =
    (format: string, template = false) =>
    () =>
      api.open(STOCK_FILES[kind].export, { query: { format, template } });
  return (
    <Card title="What a file looks like">
      <div className="grid grid-cols-1 gap-3">
        <table aria-label="Example" className="w-full text-left text-sm *:*:*:border *:*:*:px-2 *:*:*:py-1">
          <thead className="bg-sunken">
            <tr>
              {header.map((cell) => (
                <th key={cell}>{cell}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.join()}>
                {row.map((cell) => (
                  <td key={cell}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p className="text-sm text-muted">
          These columns are read, under their usual names too: {Object.values(FILE_COLUMNS[kind]).join(', ')}.
        </p>
        <p className="text-sm text-muted">{KINDS[kind].template} An export can be edited and imported again.</p>
        <div className="flex flex-wrap gap-2">
          <DownloadButton open={open('xlsx', true)}>Template</DownloadButton>
          <DownloadButton open={open('xlsx')}>Export as Excel</DownloadButton>
          <DownloadButton open={open('csv')}>Export as CSV</DownloadButton>
        </div>
      </div>
    </Card>
  );
}
