import type { Notes } from '../../../platform/files/notes.ts';
import { cellAt, filledCells, isPlaceholder, type Row } from '../../../platform/files/table.ts';
import { shareOf } from './column-profile.ts';
import { cellOf, isTotalLabel, type Layout, repeatsHeader } from './layout.ts';
import { isPriceCell } from './price-cell.ts';

export interface CategorisedRow {
  row: Row;
  category: string;
}

const DECORATION = /^[-=*#~_•\s]{1,40}|[-=*#~_•:\s]{1,40}$/g;

function loneText(row: Row): string | null {
  const [text, ...others] = filledCells(row);
  return text !== undefined && others.length === 0 && /\p{L}/u.test(text) && !isPriceCell(text) ? text : null;
}

function standsOut(text: string): boolean {
  return (text === text.toUpperCase() && text !== text.toLowerCase()) || text !== text.replace(DECORATION, '');
}

/**
 * A heading looks just like an item whose price is missing. A menu that has headings starts with one, and where some
 * are set apart, by their column, by capitals or by a blank row above, all of them are.
 */
function findHeadings(rows: readonly Row[], layout: Layout): Row[] {
  const isLone = (row: Row): boolean => loneText(row) !== null;
  const [start, end] = [rows.findIndex((row) => !isLone(row)), rows.findLastIndex((row) => !isLone(row))];
  const later = rows.slice(start, end).filter(isLone);
  const capitalsTell = shareOf(layout.byField.name?.[0]?.values ?? [], standsOut) < 0.5;
  const ownColumn = (row: Row): boolean => cellOf(row, layout, 'name') === '';
  const ownStyle = (row: Row): boolean => capitalsTell && standsOut(loneText(row) ?? '');
  if (start < 1) return later.filter(ownColumn);

  const openers = rows.slice(0, start);
  for (const cue of [ownColumn, ownStyle]) {
    // With no header above it, a single heading is the menu's title.
    if (openers.some(cue) && (layout.header || later.some(cue))) return [...openers, ...later].filter(cue);
  }
  const numbers = new Set(layout.body.map((row) => row.number));
  const afterGap = later.filter((row) => !numbers.has(row.number - 1));
  return later.length === 0 ? [] : [...openers.slice(-1), ...(afterGap.length > 0 ? afterGap : later)];
}

function underHeadings(rows: readonly Row[], layout: Layout, notes: Notes): CategorisedRow[] {
  // Where each section repeats the header, the first section's heading is above it.
  const above = layout.body.some((row) => repeatsHeader(row, layout.header)) ? layout.titles.slice(-1) : [];
  const headings = new Set(findHeadings([...above, ...rows], layout));
  let category = '';
  return [...above.filter((row) => headings.has(row)), ...rows].flatMap((row) => {
    if (!headings.has(row)) return { row, category };
    category = (loneText(row) ?? '').replace(DECORATION, '');
    notes.add('Read as category headings, since they have a name and nothing else', row.number);
    return [];
  });
}

/** A blank category is the one above when no category is written twice running, as merged cells leave it. */
function fromColumn(rows: readonly Row[], column: number, layout: Layout): CategorisedRow[] {
  const written = rows.map((row) => cellAt(row, column));
  const merged = !layout.isExport && written.every((cell, at) => cell === '' || cell !== written[at - 1]);
  let category = '';
  return rows.flatMap((row, at) => {
    const cell = written[at] ?? '';
    if (cell !== '' || !merged) category = !layout.isExport && isPlaceholder(cell) ? '' : cell;
    const isHeading = cell !== '' && loneText(row) !== null && at < rows.length - 1;
    return isHeading ? [] : { row, category };
  });
}

function isTotalRow(row: Row, layout: Layout): boolean {
  const name = cellOf(row, layout, 'name');
  return !layout.isExport && isTotalLabel(name === '' ? (filledCells(row)[0] ?? '') : name);
}

/** "Starters", "STARTERS" and "Starters." are one category, spelt as it first appears. */
function withOneSpelling(rows: readonly CategorisedRow[]): CategorisedRow[] {
  const spellings = new Map<string, string>();
  return rows.map(({ row, category }) => {
    const key = category.normalize('NFKC').toLowerCase().replace(/ +/g, ' ').replace(/[.:]$/, '');
    if (!spellings.has(key)) spellings.set(key, category.replace(/^(\d+)\.0$/, '$1'));
    return { row, category: spellings.get(key) ?? category };
  });
}

/** The rows that should be items, each with its category. Headings, totals and repeated headers drop out. */
export function categoriseRows(layout: Layout, notes: Notes): CategorisedRow[] {
  const rows = layout.body.filter((row) => {
    if (repeatsHeader(row, layout.header) || filledCells(row).every((cell) => /^[-=_*:\s]+$/.test(cell))) return false;
    if (!isTotalRow(row, layout)) return true;
    notes.skip(row.number, 'This is a total, not an item.');
    return false;
  });
  const column = layout.byField.category?.[0];
  const categorised = column ? fromColumn(rows, column.index, layout) : underHeadings(rows, layout, notes);
  return layout.isExport ? categorised : withOneSpelling(categorised);
}
