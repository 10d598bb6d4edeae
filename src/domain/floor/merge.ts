function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Lays my changes over a plan that somebody else saved meanwhile, table by table. Where we both changed one, theirs
 * stands and it is listed in `lost`, as I had it or else as they do.
 */
export function mergePlans<Table extends { id: string }>(
  base: readonly Table[],
  mine: readonly Table[],
  theirs: readonly Table[],
): { tables: Table[]; lost: Table[] } {
  const byId = (tables: readonly Table[]): Map<string, Table> => new Map(tables.map((table) => [table.id, table]));
  const [was, my, their] = [byId(base), byId(mine), byId(theirs)];
  const tables: Table[] = [];
  const lost: Table[] = [];
  for (const id of new Set([...their.keys(), ...my.keys()])) {
    const [before, ofMine, ofTheirs] = [was.get(id), my.get(id), their.get(id)];
    const theyChanged = !isSame(before, ofTheirs);
    const kept = theyChanged ? ofTheirs : ofMine;
    const named = ofMine ?? ofTheirs;
    if (kept) tables.push(kept);
    if (named && theyChanged && !isSame(before, ofMine) && !isSame(ofMine, ofTheirs)) lost.push(named);
  }
  return { tables, lost };
}
