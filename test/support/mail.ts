/** What has been queued for one address, oldest first, as `queueMail` was given it. */
export async function mailTo(storage, address) {
  const rows = await storage.sql(`select * from mail where recipient = '${address}' order by id`);
  return rows.map(({ kind, subject, content }) => ({ kind, subject, ...JSON.parse(content) }));
}
