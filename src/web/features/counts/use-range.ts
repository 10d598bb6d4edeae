import { useSettings } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { readDate } from '../../ui/report/dates.ts';
import { lastSevenDays, type Range } from '../../ui/report/presets.ts';

/** The period in the address, as props for a `RangePicker`. */
export function useRange(): { range: Range; today: string; onChange: (range: Range) => void } {
  const { business_date: today } = useSettings();
  const [search, changeSearch] = useSearch();
  const usual = lastSevenDays(today);
  const range = { from: readDate(search.get('from')) ?? usual.from, to: readDate(search.get('to')) ?? usual.to };
  return { range, today, onChange: (next) => changeSearch({ ...next }) };
}
