// Brings the fields of a stored graph or a link up to the present version.

/** Version 1 skipped a first line like this, unless it ended in a number. It now becomes a comment. */
const HEADER = /^\(?(?:from|source|start|node|name|state|city)\s?1?[\s,;]+(?:to|target|end|node\s?2|h|heuristic|estimate|distance)\b/iu;

/** Version 1 is the one without the field `version`. @param {URLSearchParams} stored */
export function upgraded(stored) {
  if (stored.has('version')) return stored;
  const values = new URLSearchParams(stored);
  // Version 1 ignored the convention for these, while it now decides their goal test.
  if (['dls', 'ids'].includes(values.get('algorithm') ?? '')) values.delete('convention');
  for (const field of ['edges', 'h']) {
    const lines = values.get(field)?.split('\n') ?? [];
    const bare = lines.map((line) => line.replace(/(?:^|\s)#.*/u, '').trim().replace(/[,;]+$/u, ''));
    const first = bare.findIndex(Boolean);
    if (first >= 0 && HEADER.test(bare[first]) && !/[\s,;]\d[\d.]*\)?$/u.test(bare[first])) {
      values.set(field, lines.with(first, `# ${lines[first]}`).join('\n'));
    }
  }
  return values;
}
